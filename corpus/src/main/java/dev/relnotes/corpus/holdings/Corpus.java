package dev.relnotes.corpus.holdings;

import dev.relnotes.corpus.base.NearestValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One consistent view of everything known. A product's notes are read when first asked for, so a
 * question about one product does not pay for the others. Thread-safe.
 */
public final class Corpus {
  /** The product meant where none is named. */
  public static final String DEFAULT_PRODUCT = "cuda";

  /** Fewer notes are read sooner than a cold JVM starts its pool of threads. */
  public static final int NOTES_WORTH_THREADS = 16_000;

  private final List<Holdings> products;
  private final Function<Holdings, ProductHistory> loader;
  private final Map<String, ProductHistory> loaded = new ConcurrentHashMap<>();
  private final Map<Class<?>, Object> caches = new ConcurrentHashMap<>();

  public Corpus(List<Holdings> products, Function<Holdings, ProductHistory> loader) {
    this.products = List.copyOf(products);
    this.loader = loader;
  }

  /** A corpus of histories that are already in memory. */
  public static Corpus of(ProductHistory... histories) {
    List<Holdings> products = List.of(histories).stream().map(ProductHistory::holdings).toList();
    return new Corpus(products, holdings -> histories[products.indexOf(holdings)]);
  }

  /** Every product of the catalog or the store, with notes or without. */
  public List<Holdings> products() {
    return products;
  }

  /** Refuses an unknown product, and names the nearest ones. */
  public Holdings holdings(String product) {
    String id = product.toLowerCase(Locale.ROOT);
    for (Holdings holdings : products) {
      if (holdings.product().equals(id)) {
        return holdings;
      }
    }
    throw NearestValues.unknown(
        "product", product, products.stream().map(Holdings::product).toList());
  }

  public ProductHistory history(String product) {
    Holdings holdings = holdings(product);
    return loaded.computeIfAbsent(holdings.product(), id -> loader.apply(holdings));
  }

  /** Those of the products that the selection searches. Many notes are read in parallel. */
  public List<ProductHistory> histories(Selection selection) {
    List<String> searched = new ArrayList<>();
    int unread = 0;
    for (Holdings product : products) {
      if (selection.searches(product)) {
        searched.add(product.product());
        unread += loaded.containsKey(product.product()) ? 0 : product.notes();
      }
    }
    return (unread < NOTES_WORTH_THREADS ? searched.stream() : searched.parallelStream())
        .map(this::history)
        .toList();
  }

  /**
   * This corpus's one cache of that class, which goes when the corpus does. Its keys must come from
   * the notes or the built-in tables, so that queries cannot grow it without end.
   */
  public <T> T cache(Class<T> type, Supplier<T> empty) {
    return type.cast(caches.computeIfAbsent(type, unused -> empty.get()));
  }
}
