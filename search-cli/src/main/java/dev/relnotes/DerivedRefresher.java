package dev.relnotes;

import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.store.DerivedFiles;
import dev.relnotes.corpus.store.DerivedFiles.MergedProduct;
import dev.relnotes.corpus.store.DerivedFiles.State;
import dev.relnotes.corpus.store.DocumentStore;
import dev.relnotes.corpus.store.HomeFolder;
import dev.relnotes.corpus.store.StoreLock;
import dev.relnotes.corpus.store.StoredCredentials;
import dev.relnotes.index.compat.ToolkitTable;
import dev.relnotes.index.lucene.IndexUpdater;
import dev.relnotes.index.lucene.NoteIndex;
import dev.relnotes.ingest.derive.HistoryBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Brings what is derived in line with the store. The state is published last, so a crash at any
 * point leaves the old state, and an index whose stamp tells whether it still goes with it.
 */
final class DerivedRefresher {
  private final HomeFolder home;
  private final DerivedFiles derived;

  DerivedRefresher(HomeFolder home) {
    this.home = home;
    this.derived = new DerivedFiles(home);
  }

  /** Merges and indexes again only the products whose documents changed. */
  State update() {
    return run(false);
  }

  /** Also makes again each history that is damaged or gone. */
  State repair() {
    return run(true);
  }

  private State run(boolean thorough) {
    // Every store comes here after an upgrade, since its derived files are another build's.
    StoredCredentials.removeIfFree(new DocumentStore(home));
    try (StoreLock unused = home.lockForDeriving(() -> {})) {
      String stamp = derived.stamp();
      Optional<State> old = derived.state();
      boolean indexed = old.isPresent() && hasIndex(old.get());
      if (indexed && !thorough && old.get().stamp().equals(stamp)) {
        return old.get();
      }
      if (!indexed) {
        derived.dropIndex();
      }
      return derive(stamp, old, thorough || !indexed);
    } catch (IOException e) {
      throw home.failure(e);
    }
  }

  private State derive(String stamp, Optional<State> old, boolean everyProduct) throws IOException {
    String basis = derived.basis();
    String entries = derived.entries();
    HistoryBuilder histories = new HistoryBuilder(home, Catalog.load(home.catalog()));
    List<String> products = histories.products();
    Map<String, MergedProduct> current = new ConcurrentHashMap<>();
    for (String product : products) {
      old.flatMap(state -> state.mergedProduct(product))
          .filter(kept -> kept.fingerprint().equals(histories.fingerprint(product)))
          .ifPresent(kept -> current.put(product, kept));
    }
    // Filtered first, so that a lone product runs on this thread. One that waits for a stream takes
    // no part in the streams within it, which would leave its core idle.
    List<String> due =
        products.stream().filter(product -> everyProduct || !current.containsKey(product)).toList();
    // Each product is indexed as soon as it is merged, so that no core waits for the longest merge.
    Stream<ProductHistory> changed =
        due.parallelStream()
            .map(
                product ->
                    Optional.ofNullable(current.get(product))
                        .flatMap(derived::history)
                        .orElseGet(() -> merge(product, histories, current)));
    IndexUpdater.update(derived.index(), changed, Set.copyOf(products), stamp);
    List<MergedProduct> mergedProducts = products.stream().map(current::get).toList();
    State state = new State(basis, stamp, entries, mergedProducts, histories.problems());
    derived.publish(state);
    return state;
  }

  /** Stores the product's new history, and enters it in {@code current}. */
  private ProductHistory merge(
      String product, HistoryBuilder histories, Map<String, MergedProduct> current) {
    HistoryBuilder.Merged merged = histories.merge(product);
    derived.putHistory(merged.mergedProduct(), merged.history());
    if (product.equals(Corpus.DEFAULT_PRODUCT)) {
      derived.putTable(merged.mergedProduct(), ToolkitTable.encode(merged.history()));
    }
    current.put(product, merged.mergedProduct());
    return merged.history();
  }

  private boolean hasIndex(State state) {
    try (NoteIndex index = NoteIndex.open(derived.index())) {
      return index.stamp().equals(state.stamp());
    } catch (IOException damaged) {
      return false;
    }
  }
}
