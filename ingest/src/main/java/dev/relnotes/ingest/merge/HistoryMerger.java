package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.catalog.Product;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.ParsedDocument.Scope;
import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.ingest.merge.CopyCombiner.MergedNote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Joins one product's documents, its digest among them, into its history. */
public final class HistoryMerger {
  private HistoryMerger() {}

  public static ProductHistory merge(Product product, List<ParsedDocument> parsed) {
    return merge(product, List.of(), parsed);
  }

  /**
   * With the releases that the publisher lists. The same documents give the same history, in any
   * order and however often each is given.
   */
  public static ProductHistory merge(
      Product catalogued, List<Release> listed, List<ParsedDocument> parsed) {
    return merge(catalogued, listed, parsed, UnaryOperator.identity());
  }

  /** The same, where {@code dating} gives each merged note its {@code firstSeen}, on any thread. */
  public static ProductHistory merge(
      Product catalogued,
      List<Release> listed,
      List<ParsedDocument> parsed,
      UnaryOperator<Note> dating) {
    Product product = catalogued.with(listed);
    List<ParsedDocument> documents = ranked(catalogued, listed, parsed);
    ReleaseLine line = lineOf(catalogued, listed, documents);
    Map<String, Coverage> coverage = CoverageCalculator.of(product, line, documents);
    CopyCombiner combiner = new CopyCombiner(line, coverage);
    List<NoteCopy> copies = copies(documents, line);
    List<MergedNote> stored =
        CopyClusterer.of(copies).parallelStream()
            .map(combiner::combine)
            .collect(Collectors.toCollection(ArrayList::new));
    // On JDK 17, a parallel sort within another parallel stream can spin for ever.
    stored.sort(Comparator.comparing(MergedNote::placing, NoteCopy.BEST_FIRST));
    List<Note> notes = new ArrayList<>(DigestSuperseder.blend(stored, digest(documents), line));
    notes.sort(Comparator.comparing(Note::release, line::compare));
    List<Note> linked = FixLinks.link(UniqueIds.of(notes), new NoteKeys(copies), line);
    return ProductHistory.of(
        product.id(),
        product.name(),
        line,
        coverage,
        new RepeatedIssues(documents, line).addTo(linked).parallelStream().map(dating).toList(),
        facts(documents));
  }

  /** Each document once, the lowest release's first. */
  private static List<ParsedDocument> ranked(
      Product product, List<Release> listed, List<ParsedDocument> parsed) {
    Map<String, ParsedDocument> byHash = new TreeMap<>();
    parsed.forEach(document -> byHash.put(document.sha256(), document));
    List<ParsedDocument> documents = new ArrayList<>(byHash.values());
    ReleaseLine line = lineOf(product, listed, documents);
    documents.sort(
        Comparator.comparing((ParsedDocument document) -> document.release().id(), line::compare)
            .thenComparingInt(HistoryMerger::markup));
    return documents;
  }

  /**
   * Of one release's documents, that which sets the most as code has lost the least in conversion.
   */
  private static int markup(ParsedDocument document) {
    return (int)
        document.notes().stream().filter(copy -> copy.note().text().indexOf('`') >= 0).count();
  }

  private static ReleaseLine lineOf(
      Product product, List<Release> listed, List<ParsedDocument> documents) {
    Set<Release> named = new LinkedHashSet<>();
    for (int i = documents.size() - 1; i >= 0; i--) {
      named.add(documents.get(i).release());
      named.addAll(documents.get(i).releases());
    }
    return DatedLine.of(product, listed, named);
  }

  private static List<NoteCopy> copies(List<ParsedDocument> documents, ReleaseLine line) {
    List<NoteCopy> copies = new ArrayList<>();
    for (int rank = 0; rank < documents.size(); rank++) {
      ParsedDocument document = documents.get(rank);
      if (document.scope() != Scope.DIGEST) {
        SourceRank source = SourceRank.of(rank, document);
        for (ParsedNote copy : document.notes()) {
          Note note = RepeatedIssues.withoutRepeat(copy.note());
          copies.add(new NoteCopy(note, source, copies.size(), copy.explicit(), copy.keys()));
        }
      }
    }
    copies.sort(Comparator.comparing(NoteCopy::release, line::compare));
    return copies;
  }

  private static List<Note> digest(List<ParsedDocument> documents) {
    return documents.stream()
        .filter(document -> document.scope() == Scope.DIGEST)
        .flatMap(document -> document.notes().stream())
        .map(ParsedNote::note)
        .toList();
  }

  /** The highest release's document comes first. */
  private static Facts facts(List<ParsedDocument> documents) {
    List<Facts> facts = new ArrayList<>(documents.stream().map(ParsedDocument::facts).toList());
    Collections.reverse(facts);
    return Facts.union(facts);
  }
}
