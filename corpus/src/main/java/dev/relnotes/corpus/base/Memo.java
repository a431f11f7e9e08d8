package dev.relnotes.corpus.base;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was worked out, and starts afresh when it is full. What is often asked for is soon
 * back. Thread-safe.
 */
public final class Memo<K, V> {
  private final Map<K, V> kept = new ConcurrentHashMap<>();
  private final AtomicLong used = new AtomicLong();
  private final int room;

  /** The room is in any unit, which the sizes of the values share. */
  public Memo(int room) {
    this.room = room;
  }

  public @Nullable V get(K key) {
    return kept.get(key);
  }

  /** Gives the value back. */
  public V keep(K key, V value, int size) {
    if (used.addAndGet(size) > room) {
      kept.clear();
      used.set(size);
    }
    kept.put(key, value);
    return value;
  }
}
