package dev.relnotes;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.store.DerivedFiles.MergedProduct;
import dev.relnotes.corpus.store.DerivedFiles.State;
import dev.relnotes.corpus.store.HomeFolder;
import dev.relnotes.index.compat.ToolkitTable;
import dev.relnotes.index.lucene.NoteIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The corpus and index that questions are put to. It follows the store as it changes, shows the
 * last whole state while another process writes, and has anything damaged made again. Thread-safe.
 */
final class StoreView implements AutoCloseable {
  /** A server would otherwise list the store's files on every request. */
  private static final long CHECK_EVERY_NANOS = 500_000_000;

  private final HomeFolder home;
  private final DerivedStates states;
  private @Nullable Snapshot snapshot;
  private long checkedAt;
  private @Nullable Indexed indexed;

  private record Snapshot(State state, Corpus corpus) {}

  private record Indexed(Snapshot snapshot, NoteIndex index) {}

  StoreView(HomeFolder home, Consumer<String> messages) {
    this.home = home;
    this.states = new DerivedStates(home, messages);
  }

  Corpus corpus() {
    return current().corpus();
  }

  <T> T withIndex(BiFunction<NoteIndex, Corpus, T> question) {
    try (Lease lease = new Lease()) {
      Indexed open = lease.take();
      return question.apply(open.index(), open.snapshot().corpus());
    }
  }

  /** For a question that may not need the index, whose opening is most of a short run's time. */
  <T> T withIndexOnDemand(BiFunction<Supplier<NoteIndex>, Corpus, T> question) {
    try (Lease lease = new Lease()) {
      return question.apply(() -> lease.take().index(), corpus());
    }
  }

  /** Keeps the index open for one question, from its first use on. */
  private final class Lease implements AutoCloseable {
    private @Nullable Indexed taken;

    Indexed take() {
      if (taken == null) {
        taken = retainIndex();
      }
      return taken;
    }

    @Override
    public void close() {
      if (taken != null) {
        release(taken);
      }
    }
  }

  /** Derives what this process has just written, while it still holds the write lock. */
  synchronized void refresh() {
    adopt(new DerivedRefresher(states.home()).update());
  }

  private synchronized Snapshot current() {
    if (snapshot != null && System.nanoTime() - checkedAt < CHECK_EVERY_NANOS) {
      return snapshot;
    }
    return adopt(states.current());
  }

  private Snapshot adopt(State state) {
    checkedAt = System.nanoTime();
    if (snapshot == null || !snapshot.state().stamp().equals(state.stamp())) {
      List<Holdings> products = new ArrayList<>();
      state.problems().forEach(states::tell);
      for (MergedProduct mergedProduct : state.mergedProducts()) {
        products.add(mergedProduct.holdings());
        mergedProduct.problems().forEach(states::tell);
      }
      Corpus corpus = new Corpus(products, holdings -> history(state, holdings));
      ToolkitTable.attach(
          corpus, () -> state.mergedProduct(Corpus.DEFAULT_PRODUCT).flatMap(states.files()::table));
      snapshot = new Snapshot(state, corpus);
    }
    return snapshot;
  }

  private ProductHistory history(State state, Holdings holdings) {
    String product = holdings.product();
    return state
        .mergedProduct(product)
        .flatMap(states.files()::history)
        .or(
            () ->
                states
                    .derive(DerivedRefresher::repair)
                    .mergedProduct(product)
                    .flatMap(states.files()::history))
        .orElseGet(() -> ProductHistory.empty(holdings));
  }

  /** The index of the present state, which the caller must release. A damaged one is made again. */
  private synchronized Indexed retainIndex() {
    Snapshot wanted = current();
    if (indexed == null
        || !indexed.index().stamp().equals(wanted.state().stamp())
        || indexed.index().isOverwritten()) {
      releaseIndex();
      indexed = openOrRebuild(wanted);
    }
    indexed.index().retain();
    return indexed;
  }

  private Indexed openOrRebuild(Snapshot wanted) {
    try {
      return open(wanted);
    } catch (IOException damagedOrBehind) {
      try {
        return open(adopt(states.derive(DerivedRefresher::update)));
      } catch (IOException e) {
        throw home.failure(e);
      }
    }
  }

  private Indexed open(Snapshot wanted) throws IOException {
    NoteIndex index = NoteIndex.open(states.files().index());
    if (!index.stamp().equals(wanted.state().stamp())) {
      index.close();
      throw new IOException("the index changed while it was being opened");
    }
    return new Indexed(wanted, index);
  }

  private synchronized void release(Indexed open) {
    try {
      open.index().close();
    } catch (IOException e) {
      throw home.failure(e);
    }
  }

  private void releaseIndex() {
    Indexed open = indexed;
    indexed = null;
    if (open != null) {
      release(open);
    }
  }

  @Override
  public synchronized void close() {
    releaseIndex();
    states.close();
  }
}
