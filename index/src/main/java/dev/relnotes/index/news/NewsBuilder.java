package dev.relnotes.index.news;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.holdings.StoreLog;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.ReleaseRelations;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works one {@link News} answer out. */
final class NewsBuilder {
  private final Corpus corpus;
  private final NewsRequest request;
  private final Selection selection;
  private final @Nullable Set<String> hits;
  private final @Nullable FollowedLibraries followed;

  private final List<Note> notes = new ArrayList<>();
  private final List<Note> unfiltered = new ArrayList<>();
  private final List<News.NewRelease> releases = new ArrayList<>();
  private final List<StoreLog.Edit> edited = new ArrayList<>();
  private final List<StoreLog.Withdrawal> withdrawn = new ArrayList<>();
  private final List<News.Batch> batches = new ArrayList<>();

  /** All the notes of a document have one time, which is slow to parse. */
  private final Map<String, Boolean> recentTimes = new HashMap<>();

  /** With {@code hits}, only the notes with those ids are wanted. */
  NewsBuilder(Corpus corpus, NewsRequest request, @Nullable Set<String> hits) {
    this.corpus = corpus;
    this.request = request;
    this.hits = hits;
    this.selection = Selection.of(request.filter(), corpus);
    this.followed =
        request.environment().isEmpty()
            ? null
            : new FollowedLibraries(corpus, request.environment());
  }

  News build() {
    List<ProductHistory> histories = corpus.histories(selection);
    List<StoreRun> bulk =
        hits == null && request.filter().equals(NoteFilter.NONE)
            ? StoreRun.inBulk(histories)
            : List.of();
    for (ProductHistory history : histories) {
      add(
          history,
          bulk.stream().filter(it -> it.product().equals(history.holdings().product())).toList());
    }
    List<Message> notices = new ArrayList<>(followed == null ? List.of() : followed.notices());
    selection.undatedNotice(unfiltered.stream()).ifPresent(notices::add);
    List<News.Section> sections =
        Stream.of(News.Sort.values())
            .map(
                sort ->
                    new News.Section(
                        sort, notes.stream().filter(it -> News.Sort.of(it) == sort).toList()))
            .filter(it -> !it.notes().isEmpty())
            .toList();
    return new News(
        request.since().toString(),
        List.copyOf(notices),
        followed == null ? List.of() : followed.all(),
        List.copyOf(releases),
        sections,
        List.copyOf(edited),
        List.copyOf(withdrawn),
        List.copyOf(batches));
  }

  private void add(ProductHistory history, List<StoreRun> loads) {
    ReleaseLine line = history.releases();
    List<Note> recent = history.notes().stream().filter(it -> isRecent(it.firstSeen())).toList();
    unfiltered.addAll(recent);
    List<Note> fresh = new ArrayList<>(recent.stream().filter(this::isWanted).toList());
    fresh.sort((one, other) -> line.compare(other.release(), one.release()));
    for (StoreRun load : loads) {
      sumUp(history, load, fresh.stream().filter(it -> load.holds(it.firstSeen())).toList());
      fresh.removeIf(it -> load.holds(it.firstSeen()));
    }
    notes.addAll(fresh);
    addReleases(history, fresh, loads);
    history.log().edits().stream()
        .filter(it -> isRecent(it.seen()) && (isWanted(it.note()) || isWanted(it.before())))
        .forEach(edited::add);
    history.log().withdrawals().stream()
        .filter(it -> isRecent(it.seen()) && isWanted(it.note()))
        .forEach(withdrawn::add);
  }

  private void sumUp(ProductHistory history, StoreRun load, List<Note> newestFirst) {
    if (!newestFirst.isEmpty()) {
      Holdings holdings = history.holdings();
      batches.add(
          new News.Batch(
              holdings.product(),
              holdings.name(),
              load.from(),
              (int) newestFirst.stream().map(Note::release).distinct().count(),
              ReleaseRelations.named(newestFirst.get(0).release(), history.releases()),
              newestFirst.size()));
    }
  }

  /** A release that only repeats earlier notes is news too, unless certain notes are asked for. */
  private void addReleases(ProductHistory history, List<Note> fresh, List<StoreRun> loads) {
    boolean any = hits == null && followed == null && !request.filter().narrowsWithinProducts();
    Holdings holdings = history.holdings();
    int first = releases.size();
    for (Release release : history.releases().all()) {
      String seen = history.log().releaseTimes().get(release.id());
      if (isRecent(seen) && loads.stream().noneMatch(it -> it.holds(seen))) {
        int count = (int) fresh.stream().filter(it -> it.release().equals(release.id())).count();
        if (any || count > 0) {
          releases.add(
              first, new News.NewRelease(holdings.product(), holdings.name(), release, count));
        }
      }
    }
  }

  private boolean isRecent(@Nullable String time) {
    return time != null
        && recentTimes.computeIfAbsent(time, it -> !Instant.parse(it).isBefore(request.since()));
  }

  boolean isWanted(Note note) {
    return selection.test(note)
        && (hits == null || hits.contains(note.id()))
        && (followed == null || followed.areTouchedBy(note));
  }
}
