package dev.relnotes.index.lucene;

import dev.relnotes.corpus.holdings.Corpus;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One commit of the index, open for reading. Thread-safe, until it is closed. */
public final class NoteIndex implements Closeable {
  static final String STAMP = "stamp";

  /** On newer JDKs Lucene logs notices at each start. A logger's level lasts while it is held. */
  private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

  /** To fewer than one note in so many, skipping is quicker than reading all matches. */
  private static final int SPARSE = 500;

  private final MatchCache cache = new MatchCache();
  private final StoredNotes.Recent recent = new StoredNotes.Recent();
  private final DirectoryReader reader;
  private final Lexicon lexicon;
  private final IndexSearcher searcher;
  private final String stamp;
  private final Map<File, FileVersion> files = new HashMap<>();
  private @Nullable FacetCounter facets;
  private @Nullable NewestFirstOrder order;

  /** Receives the notes that match a query, in the order of their numbers. */
  @FunctionalInterface
  public interface Matches {
    /** The score is between 0 and 1: higher for more occurrences and for shorter notes. */
    void accept(int doc, float score);
  }

  private record FileVersion(long length, long modified) {
    static FileVersion of(File file) {
      return new FileVersion(file.length(), file.lastModified());
    }
  }

  private NoteIndex(Path dir, DirectoryReader reader) throws IOException {
    for (String name : reader.getIndexCommit().getFileNames()) {
      File file = dir.resolve(name).toFile();
      files.put(file, FileVersion.of(file));
    }
    this.reader = reader;
    this.lexicon = new Lexicon(reader);
    this.searcher = new IndexSearcher(reader);
    searcher.setSimilarity(new FrequencySimilarity());
    searcher.setQueryCache(null);
    this.stamp = reader.getIndexCommit().getUserData().getOrDefault(STAMP, "");
  }

  /**
   * Opens the newest commit and verifies its checksums, so that no search meets damage.
   *
   * @throws IOException when the index is missing or damaged
   */
  public static NoteIndex open(Path dir) throws IOException {
    if (!Files.isDirectory(dir)) {
      throw new NoSuchFileException(dir.toString());
    }
    Directory directory = directory(dir);
    DirectoryReader reader = null;
    try {
      reader = DirectoryReader.open(directory);
      for (LeafReaderContext leaf : reader.leaves()) {
        leaf.reader().checkIntegrity();
      }
      return new NoteIndex(dir, reader);
    } catch (IOException | RuntimeException e) {
      // Lucene reads some headers before their checksums, and damage there throws anything.
      IOUtils.closeWhileHandlingException(reader, directory);
      throw new IOException("the index in " + dir + " cannot be read", e);
    }
  }

  /**
   * Starts Lucene, which is most of the cost of the first {@link #open}. Whoever opens an index
   * waits for it, since Lucene's classes can deadlock when two threads load them.
   */
  public static synchronized void preload() {
    LUCENE_LOG.setLevel(Level.OFF);
    Codec.getDefault();
    new FixedBitSet(0).ramBytesUsed();
  }

  static Directory directory(Path dir) throws IOException {
    preload();
    return new MMapDirectory(dir);
  }

  /** The stamp that the commit was written with. */
  public String stamp() {
    return stamp;
  }

  /** How many notes there are. */
  public int notes() {
    return reader.numDocs();
  }

  /** An empty set with room for every note's number. */
  public FixedBitSet none() {
    return new FixedBitSet(reader.maxDoc());
  }

  public FixedBitSet all() {
    FixedBitSet all = none();
    all.set(0, all.length());
    for (LeafReaderContext leaf : reader.leaves()) {
      Bits live = leaf.reader().getLiveDocs();
      for (int doc = 0; live != null && doc < live.length(); doc++) {
        if (!live.get(doc)) {
          all.clear(leaf.docBase + doc);
        }
      }
    }
    return all;
  }

  /** The notes that match any of the queries. */
  public FixedBitSet matching(List<Query> queries) throws IOException {
    FixedBitSet found = none();
    for (Query query : queries) {
      match(query, null, false, (doc, score) -> found.set(doc));
    }
    return found;
  }

  /**
   * Passes on each note that matches.
   *
   * @param among the only notes to try, or null for all
   * @param scored whether scores are wanted; without, each is 0
   */
  public void match(Query query, @Nullable FixedBitSet among, boolean scored, Matches matches)
      throws IOException {
    if (among != null && among.cardinality() < among.length() / SPARSE) {
      read(query, among, scored, matches);
      return;
    }
    MatchCache.MatchList all = cache.get(query, scored);
    if (all == null) {
      all = new MatchCache.MatchList();
      read(query, null, scored, all);
      cache.put(query, scored, all);
    }
    all.forEach(among, matches);
  }

  private void read(Query query, @Nullable FixedBitSet among, boolean scored, Matches matches)
      throws IOException {
    ScoreMode mode = scored ? ScoreMode.COMPLETE : ScoreMode.COMPLETE_NO_SCORES;
    Weight weight = searcher.createWeight(searcher.rewrite(query), mode, 1);
    for (LeafReaderContext leaf : reader.leaves()) {
      Scorer scorer = weight.scorer(leaf);
      if (scorer != null) {
        new MatchCursor(leaf, scorer, among).forEach(scored, matches);
      }
    }
  }

  public StoredNotes stored() throws IOException {
    return new StoredNotes(reader.storedFields(), recent);
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public synchronized FacetCounter facets() throws IOException {
    if (facets == null) {
      facets = new FacetCounter(reader);
    }
    return facets;
  }

  /** The order of the notes. The corpus is the one that this commit was written from. */
  public synchronized NewestFirstOrder order(Corpus corpus) throws IOException {
    if (order == null) {
      order = new NewestFirstOrder(reader, corpus);
    }
    return order;
  }

  /**
   * Whether a file was written to since it was verified. The files are mapped into memory, so
   * searches would read the damage. One that was only deleted stays whole there.
   */
  public boolean isOverwritten() {
    for (Map.Entry<File, FileVersion> file : files.entrySet()) {
      FileVersion now = FileVersion.of(file.getKey());
      FileVersion then = file.getValue();
      if (now.modified() != 0
          && (now.modified() != then.modified() || now.length() != then.length())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Keeps the index open until one more {@link #close}, since closing it unmaps what a search
   * reads.
   */
  public void retain() {
    reader.incRef();
  }

  @Override
  public synchronized void close() throws IOException {
    Directory directory = reader.directory();
    reader.decRef();
    if (reader.getRefCount() == 0) {
      directory.close();
    }
  }
}
