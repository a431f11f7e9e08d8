package dev.relnotes.ingest.parse;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.catalog.Product;
import dev.relnotes.corpus.digest.Digest;
import dev.relnotes.corpus.document.Hints;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.StoredDocument;
import dev.relnotes.corpus.store.DerivedFiles;
import dev.relnotes.corpus.store.DocumentStore;
import dev.relnotes.corpus.store.StoreException;
import dev.relnotes.ingest.recognize.DocumentTitle;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/** The parses of stored documents: from the cache where it has them, else from their bytes. */
public final class ParseCache {
  /** More parses at once than this would strain a 512 MB heap. */
  public static final int MOST_AT_ONCE = 4;

  private final Semaphore parsing = new Semaphore(MOST_AT_ONCE);
  private final DocumentStore store;
  private final DerivedFiles derived;
  private final DocumentParser parser;
  private final Catalog catalog;

  public ParseCache(DocumentStore store, Catalog catalog) {
    this.store = store;
    this.catalog = catalog;
    this.derived = new DerivedFiles(store.home());
    this.parser = new DocumentParser(catalog);
  }

  public DocumentParser.Parse fresh(byte[] bytes, String sha256, Hints hints) {
    return parser.parse(bytes, sha256, hints);
  }

  /**
   * Empty when the document's bytes are damaged and no parse of them is left.
   *
   * @throws RefusalException when it gives no notes, or is stored under the wrong product
   */
  public Optional<ParsedDocument> of(StoredDocument document) {
    return cached(document).or(() -> read(document).map(it -> keep(document, it)));
  }

  /** The same, but it writes nothing, and is empty for a document that is refused. */
  public Optional<ParsedDocument> usable(StoredDocument document) {
    try {
      return cached(document).or(() -> read(document));
    } catch (StoreException e) {
      throw e;
    } catch (RefusalException givesNoNotes) {
      return Optional.empty(); // Every command names such a document.
    }
  }

  /**
   * Whether an intact document gives no notes, as one under the wrong product does. A release's
   * page whose product was given is not read for this, which keeps an idle sync quick.
   */
  public boolean isLeftOut(StoredDocument document) {
    return (document.hints().product() == null
            || document.scope() == ParsedDocument.Scope.CHANGELOG)
        && !derived.hasParse(document.sha256(), hintsOf(document))
        && usable(document).isEmpty();
  }

  private Optional<ParsedDocument> cached(StoredDocument document) {
    return derived.parse(document.sha256(), hintsOf(document));
  }

  private Optional<ParsedDocument> read(StoredDocument document) {
    parsing.acquireUninterruptibly();
    try {
      return reread(document).map(parse -> requireOwnProduct(document, parse));
    } finally {
      parsing.release();
    }
  }

  /** A stored document read from its bytes, with all that the cache does not keep. */
  public Optional<DocumentParser.Parse> reread(StoredDocument document) {
    return store
        .read(document.sha256())
        .map(bytes -> fresh(bytes, document.sha256(), hintsOf(document)));
  }

  /** A product that the user gave stands. One that relnotes chose must still be the document's. */
  private ParsedDocument requireOwnProduct(StoredDocument document, DocumentParser.Parse parse) {
    DocumentTitle other = parse.otherProduct();
    boolean guessed =
        document.hints().product() == null && catalog.find(document.product()).isPresent();
    boolean synced =
        document.hints().expected() != null
            || catalog.product(document.product()).site().addresses().contains(document.from());
    Product known = other == null ? null : other.product();
    String forget = "relnotes forget " + document.shortId();
    if (guessed && (other != null || parse.unrecognized())) {
      throw new RefusalException(
          "It is stored under %s, but %s.\nTo move it, run: relnotes ingest %s --product %s\nTo take it out, run: %s"
              .formatted(
                  document.product(),
                  other == null ? "nothing in it tells its product" : "is about " + other.name(),
                  store.bytesOf(document.sha256()),
                  known == null ? "NAME" : known.id(),
                  forget));
    }
    if (synced && known != null) {
      throw new RefusalException(
          "It came from an address of %s, but is about %s.\nTo take it out, run: %s"
              .formatted(document.product(), known.name(), forget));
    }
    return parse.document();
  }

  /** The product's built-in summary. A user's catalog file may name and date its releases anew. */
  public List<ParsedDocument> digest(String product) {
    List<ParsedDocument> compiled = CompiledDigest.of(product);
    if (compiled.isEmpty() || catalog.find(product).equals(Catalog.builtIn().find(product))) {
      return compiled;
    }
    return Digest.pages().stream()
        .filter(page -> page.product().equals(product))
        .map(parser::digest)
        .toList();
  }

  public ParsedDocument keep(StoredDocument document, ParsedDocument parse) {
    derived.putParse(parse, hintsOf(document));
    return parse;
  }

  public void drop(StoredDocument document) {
    derived.dropParse(document.sha256());
  }

  /**
   * A document is read as the product that it was stored under, even if the catalog lacks it now.
   */
  private static Hints hintsOf(StoredDocument document) {
    return document.hints().or(new Hints(document.product(), null, null, null));
  }
}
