package dev.relnotes.ingest;

import dev.relnotes.corpus.base.Named;
import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.document.StoredDocument;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.corpus.store.DocumentStore;
import dev.relnotes.ingest.parse.PageVersions;
import dev.relnotes.ingest.parse.ParseCache;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The answer of {@code documents}: stored documents, by product and release. */
public record DocumentList(List<DocumentRow> documents) {

  /** A document, and whether it counts. */
  public record DocumentRow(StoredDocument document, Condition condition) {}

  /** Whether a stored document gives notes. */
  public enum Condition implements Named {
    IN_USE,
    /** Later versions of its page or file cover all of it, and are used instead. */
    SUPERSEDED,
    /** Its bytes no longer match its hash. */
    DAMAGED,
    /** It gives no notes, as when it is stored under a product that it is not about. */
    LEFT_OUT
  }

  /** Checks each document's bytes against its hash. */
  public static DocumentList of(DocumentStore store) {
    List<StoredDocument> all = store.list().documents();
    ParseCache parses = new ParseCache(store, Catalog.load(store.home().catalog()));
    PageVersions versions = new PageVersions(all, parses);
    Set<StoredDocument> superseded =
        all.stream().filter(versions::isSuperseded).collect(Collectors.toSet());
    return new DocumentList(
        all.stream()
            .sorted(
                Comparator.comparing(StoredDocument::product)
                    .thenComparing(it -> Version.of(it.release()))
                    .thenComparingInt(StoredDocument::version))
            .toList()
            .parallelStream()
            .map(
                document ->
                    new DocumentRow(document, condition(store, document, parses, superseded)))
            .toList());
  }

  private static Condition condition(
      DocumentStore store,
      StoredDocument document,
      ParseCache parses,
      Set<StoredDocument> superseded) {
    if (!store.isIntact(document.sha256())) {
      return Condition.DAMAGED;
    }
    if (superseded.contains(document)) {
      return Condition.SUPERSEDED;
    }
    return parses.isLeftOut(document) ? Condition.LEFT_OUT : Condition.IN_USE;
  }
}
