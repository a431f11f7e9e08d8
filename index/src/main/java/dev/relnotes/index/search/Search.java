package dev.relnotes.index.search;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.index.analysis.Stems;
import dev.relnotes.index.errors.ErrorLines;
import dev.relnotes.index.errors.FlatText;
import dev.relnotes.index.errors.ProblemCues;
import dev.relnotes.index.errors.ToolMessages;
import dev.relnotes.index.lucene.NewestFirstOrder;
import dev.relnotes.index.lucene.NoteIndex;
import dev.relnotes.index.lucene.StoredNotes;
import dev.relnotes.index.search.HitRanking.Ranked;
import dev.relnotes.index.search.RankedQuery.Asked;
import dev.relnotes.index.search.RankingWeights.Covering;
import dev.relnotes.index.search.SearchResult.Hit;
import dev.relnotes.index.search.SearchResult.PastedError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.FixedBitSet;

/** Answers a search: reads the query, ranks the notes for each question in it, and cuts a page. */
public final class Search {

  private final NoteIndex index;
  private final Corpus corpus;
  private final SearchRequest request;
  private final RankedQuery query;
  private final List<Message> notices;

  private record Found(Ranked ranked, Asked asked) {}

  private Search(NoteIndex index, Corpus corpus, SearchRequest request) throws IOException {
    this.index = index;
    this.corpus = corpus;
    this.request = request;
    query = new RankedQuery(index, corpus, request);
    notices = new ArrayList<>(Message.each(query.notices));
  }

  /** No query is refused. A filter's value that means nothing is, with the nearest valid ones. */
  public static SearchResult run(NoteIndex index, Corpus corpus, SearchRequest request) {
    try {
      return new Search(index, corpus, request).answer();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads what every search needs. A program may do so on another thread while it starts. */
  public static void preload() {
    NoteIndex.preload();
    Stems.of("results");
    ErrorLines.in("wrong results");
    new QueryMentions("cuBLAS on a V100", Corpus.of()).products();
    Synonyms.BUILT_IN.isPlain("results");
    ToolMessages.in(FlatText.of("wrong results"));
  }

  private SearchResult answer() throws IOException {
    FacetFilters filters = new FacetFilters(index, corpus, query.selection);
    FixedBitSet unfiltered = index.none();
    Map<String, FixedBitSet> byError = new LinkedHashMap<>();
    for (Asked one : query.asked) {
      unfiltered.or(one.ranking().hits());
      if (one.error() != null) {
        byError.computeIfAbsent(one.error(), unused -> index.none()).or(one.ranking().hits());
      }
    }
    List<PastedError> errors = new ArrayList<>();
    byError.forEach(
        (error, hits) -> errors.add(new PastedError(error, filters.apply(hits).cardinality())));
    int total = filters.apply(unfiltered).cardinality();
    addNotices(total, unfiltered.cardinality());
    Selection.undatedNotice(filters.undated(unfiltered)).ifPresent(notices::add);
    int close =
        request.sort() == SearchRequest.Sort.RELEASE
            ? filters.apply(query.closest()).cardinality()
            : total;
    if (close > 0 && close < total) {
      notices.add(
          Message.of(
              "Newest first: the %d closest matches, and then %d looser ones.",
              close, total - close));
    }
    return new SearchResult(
        request.query(),
        total,
        request.offset(),
        notices,
        query.reading,
        List.copyOf(query.remarks.corrections),
        errors,
        hits(page(filters, total)),
        filters.count(unfiltered),
        query.typedFilters,
        ProblemCues.looksLikeProblem(request.query()));
  }

  /** Each error's best hit comes before any error's second. */
  private List<Found> page(FacetFilters filters, int total) throws IOException {
    int end = (int) Math.min(total, (long) request.offset() + request.limit());
    boolean newest = request.sort() == SearchRequest.Sort.RELEASE;
    FixedBitSet close = newest ? query.closest() : index.none();
    List<List<Ranked>> lists = new ArrayList<>();
    for (Asked one : query.asked) {
      FixedBitSet passing = filters.apply(one.ranking().hits());
      lists.add(
          newest ? one.ranking().newest(passing, close, end) : one.ranking().best(passing, end));
    }
    List<Found> found = new ArrayList<>();
    FixedBitSet seen = index.none();
    for (int rank = 0; rank < end; rank++) {
      for (int i = 0; i < lists.size(); i++) {
        if (rank < lists.get(i).size() && !seen.getAndSet(lists.get(i).get(rank).doc())) {
          found.add(new Found(lists.get(i).get(rank), query.asked.get(i)));
        }
      }
    }
    if (newest) {
      NewestFirstOrder order = index.order(corpus);
      found.sort(
          Comparator.comparing((Found one) -> !close.get(one.ranked().doc()))
              .thenComparingInt(one -> order.placeOf(one.ranked().doc())));
    }
    return found.subList(Math.min(request.offset(), end), end);
  }

  private List<Hit> hits(List<Found> page) throws IOException {
    List<Hit> hits = new ArrayList<>();
    StoredNotes stored = index.stored();
    for (Found found : page) {
      Note note = stored.note(found.ranked().doc());
      Highlighter.Highlight highlight = found.asked().highlighter().of(note);
      double score = Math.round(found.ranked().score() * 100) / 100.0;
      hits.add(
          new Hit(
              note,
              score,
              highlight.snippet(),
              highlight.matched(),
              found.asked().error(),
              note.replacements().stream()
                  .filter(it -> highlight.matched().contains(it.symbol()))
                  .toList(),
              found.asked().ranking().stepsOf(found.ranked().doc())));
    }
    return hits;
  }

  private void addNotices(int total, int unfiltered) {
    if (total == 0) {
      String what =
          query.asked.get(0).error() != null
              ? "the pasted output"
              : request.query().isBlank()
                  ? "the filters"
                  : "\"" + SearchNotices.excerpt(request.query()) + "\"";
      boolean filtered = unfiltered > 0 && !request.query().isBlank();
      notices.add(
          Message.of(
              "No note matches "
                  + what
                  + (filtered ? " with these filters; " + unfiltered + " without them." : ".")));
    }
    // Of a single word, the sentence above has said all.
    if (total > 0 || !query.remarks.unknownWords.contains(request.query().strip())) {
      notices.addAll(Message.each(SearchNotices.onWords(query.remarks, total > 0)));
    }
    if (total > 0
        && query.asked.size() == 1
        && query.asked.get(0).ranking().bestCoverage() < Covering.SURE) {
      notices.add(
          Message.of(
              "No note has all of this. These are the closest, and may be beside the point."));
    }
    notices.addAll(SearchNotices.onAsked(query.remarks, query.selection, corpus));
    List<Message> onDigest = SearchNotices.onDigest(corpus);
    notices.addAll(
        total == 0 && onDigest.isEmpty()
            ? SearchNotices.onStore(corpus, query.selection)
            : onDigest);
  }
}
