package dev.relnotes.index.compat;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.store.BinaryDecoder;
import dev.relnotes.corpus.store.BinaryEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The requirements of every CUDA release. They are worked out when CUDA's notes are merged and
 * saved with them, so a verdict reads neither the notes nor the tables of facts. Thread-safe.
 */
public final class ToolkitTable {
  private final Corpus corpus;
  private final Supplier<Optional<BinaryDecoder>> saved;
  private @Nullable Map<String, Requirements> byRelease;

  private ToolkitTable(Corpus corpus, Supplier<Optional<BinaryDecoder>> saved) {
    this.corpus = corpus;
    this.saved = saved;
  }

  /** What to save with CUDA's history. */
  public static BinaryEncoder encode(ProductHistory cuda) {
    return new BinaryEncoder().list(workOut(cuda), RequirementsCodec::write);
  }

  /** Tells a new corpus where its table is saved. Without one, it is worked out when needed. */
  public static void attach(Corpus corpus, Supplier<Optional<BinaryDecoder>> saved) {
    corpus.cache(ToolkitTable.class, () -> new ToolkitTable(corpus, saved));
  }

  /** By the id of each release on the line. */
  static Map<String, Requirements> of(Corpus corpus) {
    return corpus.cache(ToolkitTable.class, () -> new ToolkitTable(corpus, Optional::empty)).rows();
  }

  private synchronized Map<String, Requirements> rows() {
    if (byRelease == null) {
      Map<String, Requirements> rows = new HashMap<>();
      saved
          .get()
          .map(in -> in.list(RequirementsCodec::read))
          .orElseGet(() -> workOut(corpus.history(Corpus.DEFAULT_PRODUCT)))
          .forEach(it -> rows.put(it.release(), it));
      byRelease = rows;
    }
    return byRelease;
  }

  private static List<Requirements> workOut(ProductHistory cuda) {
    return cuda.releases().all().stream()
        .map(release -> new RequirementsBuilder(cuda, release).requirements())
        .toList();
  }
}
