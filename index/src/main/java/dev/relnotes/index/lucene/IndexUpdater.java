package dev.relnotes.index.lucene;

import static java.util.Objects.requireNonNull;

import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.store.NoteCodec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;

/** Brings the index in line with the products' histories. The caller keeps other writers out. */
public final class IndexUpdater {
  private static final int BUFFER_MEGABYTES = 48;

  private final IndexWriter writer;
  private final NoteDocuments documents = new NoteDocuments();

  private IndexUpdater(IndexWriter writer) {
    this.writer = writer;
  }

  /**
   * Writes the releases whose notes differ from what is indexed, in one atomic commit.
   *
   * @param changed the histories that may differ; other products stay as they are
   * @param allProducts the products that still exist; the notes of any other are deleted
   * @param stamp what {@link NoteIndex#stamp} will say
   */
  public static void update(
      Path dir, Stream<ProductHistory> changed, Set<String> allProducts, String stamp)
      throws IOException {
    try (Directory directory = NoteIndex.directory(dir);
        IndexWriter writer = new IndexWriter(directory, config())) {
      new IndexUpdater(writer).update(changed, allProducts);
      writer.setLiveCommitData(Map.of(NoteIndex.STAMP, stamp).entrySet());
      writer.commit();
    }
  }

  private static IndexWriterConfig config() {
    return new IndexWriterConfig()
        .setCommitOnClose(false)
        .setRAMBufferSizeMB(BUFFER_MEGABYTES)
        // A merge in the background would be cut off when the command ends.
        .setMergeScheduler(new SerialMergeScheduler());
  }

  private void update(Stream<ProductHistory> changed, Set<String> allProducts) throws IOException {
    Map<String, Set<String>> indexed = keysByProduct();
    Set<String> stale = ConcurrentHashMap.newKeySet();
    indexed.forEach(
        (product, keys) -> stale.addAll(allProducts.contains(product) ? Set.of() : keys));
    try {
      changed.forEach(
          history -> {
            stale.addAll(indexed.getOrDefault(history.holdings().product(), Set.of()));
            byRelease(history).parallelStream().forEach(notes -> addIfNew(notes, stale));
          });
      delete(stale);
      flushInParallel();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Each thread that added notes left a buffer, and a commit would write them one by one. */
  private void flushInParallel() {
    int threads = Runtime.getRuntime().availableProcessors();
    IntStream.range(0, threads).parallel().forEach(unused -> flushBuffer(threads));
  }

  /** Threads that start together choose the same buffer, and all but one must choose again. */
  private void flushBuffer(int tries) {
    try {
      if (!writer.flushNextBuffer() && tries > 1) {
        flushBuffer(tries - 1);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<List<Note>> byRelease(ProductHistory history) {
    return List.copyOf(
        history.notes().stream().collect(Collectors.groupingBy(Note::release)).values());
  }

  /** Takes the key of a release that is already indexed as it is out of {@code stale}. */
  private void addIfNew(List<Note> notes, Set<String> stale) {

    String key =
        Facet.release(notes.get(0).product(), notes.get(0).release()) + " " + fingerprint(notes);
    try {
      if (!stale.remove(key)) {
        for (int place = 0; place < notes.size(); place++) {
          writer.addDocument(documents.of(notes.get(place), key, place));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Two checksums of 32 bits, since one alone would some day miss a change. */
  private static String fingerprint(List<Note> notes) {
    byte[] encoded = NoteCodec.encode(notes);
    CRC32 one = new CRC32();
    CRC32C other = new CRC32C();
    one.update(encoded);
    other.update(encoded);
    return Long.toHexString((one.getValue() << Integer.SIZE) | other.getValue());
  }

  private void delete(Set<String> keys) throws IOException {
    for (String key : keys) {
      writer.deleteDocuments(new Term(NoteFields.KEY, key));
    }
  }

  private Map<String, Set<String>> keysByProduct() throws IOException {
    Map<String, Set<String>> keys = new HashMap<>();
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      for (LeafReaderContext leaf : reader.leaves()) {
        addLiveKeys(leaf.reader(), keys);
      }
    }
    return keys;
  }

  private static void addLiveKeys(LeafReader leaf, Map<String, Set<String>> keys)
      throws IOException {
    Bits live = leaf.getLiveDocs();
    TermsEnum terms = Terms.getTerms(leaf, NoteFields.KEY).iterator();
    PostingsEnum docs = null;
    for (BytesRef term = terms.next(); term != null; term = terms.next()) {
      docs = terms.postings(docs, PostingsEnum.NONE);
      // A key's notes are deleted together.
      if (live == null || live.get(docs.nextDoc())) {
        String key = term.utf8ToString();
        keys.computeIfAbsent(key.substring(0, key.indexOf(' ')), product -> new HashSet<>())
            .add(key);
      }
    }
  }
}
