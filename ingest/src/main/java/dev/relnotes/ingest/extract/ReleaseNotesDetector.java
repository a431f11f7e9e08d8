package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.ingest.fetch.ErrorPage;
import dev.relnotes.ingest.outline.Block;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells release notes from other pages, and from what a server sends in a page's place. */
final class ReleaseNotesDetector {
  private static final int MOST_NOTICE_WORDS = 80;
  private static final double CHANGES_UNDER_A_TITLE = 0.15;
  private static final double CHANGES_WITHOUT_A_TITLE = 0.5;
  private static final Pattern ONLY_A_LINK = Pattern.compile("\\[[^]]*+]\\([^)]*+\\).{0,30}");

  private ReleaseNotesDetector() {}

  /** Refuses a document that is not release notes, with the reason. */
  static void require(FrontMatter front, ReleaseSections sections, List<NotePassage> passages) {
    boolean notes = readsAsNotes(front, sections, passages);
    Optional<String> notice =
        !notes || isShortNotice(passages) ? serverNotice(front) : Optional.empty();
    if (notice.isPresent()) {
      throw new RefusalException(notice.get());
    }
    if (passages.isEmpty()) {
      throw new RefusalException(
          "It holds no text that states a change. If it is an index, give a page that it links to.");
    }
    if (!notes) {
      throw new RefusalException(
          "It does not read as release notes: it has no sections of new features, fixes or known"
              + " issues, and few of its lines report a change. Give the release notes themselves.");
    }
  }

  private static boolean readsAsNotes(
      FrontMatter front, ReleaseSections sections, List<NotePassage> passages) {
    double underKind = share(passages, passage -> passage.path().hasKind());
    boolean versioned = !sections.entries().isEmpty();
    boolean listed = versioned && share(passages, ReleaseNotesDetector::isListedInWords) >= 0.5;
    if (versioned && front.cover().stream().anyMatch(LayoutCue.WHATS_NEW::in)) {
      return true;
    }
    if (front.callsItselfNotes() || sections.isChangelog()) {
      return underKind > 0 || listed || changes(passages) >= CHANGES_UNDER_A_TITLE;
    }
    return underKind >= 0.5
        || (versioned && underKind > 0)
        || changes(passages) >= (listed ? CHANGES_UNDER_A_TITLE : CHANGES_WITHOUT_A_TITLE);
  }

  private static double changes(List<NotePassage> passages) {
    return share(passages, it -> LayoutCue.CHANGE.in(OutlineText.lead(it.blocks().get(0))));
  }

  /** An index lists its releases too, but as links. */
  private static boolean isListedInWords(NotePassage passage) {
    return passage.blocks().get(0) instanceof Block.Item item
        && !ONLY_A_LINK.matcher(OutlineText.lead(item)).matches();
  }

  private static double share(List<NotePassage> passages, Predicate<NotePassage> test) {
    return (double) passages.stream().filter(test).count() / Math.max(1, passages.size());
  }

  private static boolean isShortNotice(List<NotePassage> passages) {
    return passages.stream()
            .noneMatch(it -> it.path().hasKind() || it.blocks().get(0) instanceof Block.Item)
        && passages.stream().mapToInt(it -> OutlineText.words(OutlineText.all(it.blocks()))).sum()
            <= MOST_NOTICE_WORDS;
  }

  /** What the page really is, going by its title, or by all its words where they are few. */
  private static Optional<String> serverNotice(FrontMatter front) {
    boolean brief = OutlineText.words(String.join(" ", front.opening())) <= MOST_NOTICE_WORDS;
    return Stream.concat(front.lines().stream(), front.opening().stream().filter(line -> brief))
        .flatMap(line -> ErrorPage.signIn(line).stream())
        .findFirst()
        .map(
            what ->
                "I" + what.substring(1) + ". Open it in a browser, and give the notes themselves.");
  }
}
