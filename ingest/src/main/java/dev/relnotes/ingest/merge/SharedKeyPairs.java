package dev.relnotes.ingest.merge;

import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Finds the items that share a key, in time that grows with their number and not its square. Each
 * is paired only with the few that precede it under a key, so callers number their items in release
 * order.
 */
final class SharedKeyPairs {
  private static final int ITEM_BITS = 26;
  private static final long ITEM_MASK = (1L << ITEM_BITS) - 1;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;
  private static final int REACH = 24;

  private final long[] sorted;

  /** Receives two items' numbers, the lower first. */
  interface PairConsumer {
    void accept(int earlier, int later);
  }

  /** Gives an item's keys. It is called from several threads at once. */
  interface Keys {
    void of(int item, LongConsumer key);
  }

  SharedKeyPairs(int items, Keys keys) {
    sorted =
        LongStream.range(0, items)
            .parallel()
            .mapMulti(
                (item, entries) ->
                    keys.of(
                        (int) item, key -> entries.accept(((key * SPREAD) & ~ITEM_MASK) | item)))
            .toArray();
    Arrays.sort(sorted);
  }

  /** Pairs each item with those before it under each of its keys, the nearest first. */
  void forEachPair(PairConsumer consumer) {

    for (int i = 1; i < sorted.length; i++) {
      for (int j = i - 1;
          j >= Math.max(0, i - REACH) && (sorted[i] ^ sorted[j]) >>> ITEM_BITS == 0;
          j--) {
        consumer.accept((int) (sorted[j] & ITEM_MASK), (int) (sorted[i] & ITEM_MASK));
      }
    }
  }
}
