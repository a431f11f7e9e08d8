package dev.relnotes.corpus.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the compact form of derived data, which {@link BinaryDecoder} reads back in the same
 * order.
 */
public final class BinaryEncoder {
  private byte[] bytes = new byte[1024];
  private int length;
  private final Map<String, Integer> names = new HashMap<>();
  private final Map<List<String>, Integer> nameLists = new HashMap<>();

  /** A count or other small number, seven bits to a byte. */
  public BinaryEncoder number(int value) {
    reserve(5);
    int rest = value;
    for (; (rest & ~0x7f) != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
    return this;
  }

  BinaryEncoder numbers(int[] values) {
    number(values.length);
    for (int value : values) {
      number(value);
    }
    return this;
  }

  BinaryEncoder bits(long value) {
    return number((int) (value >>> Integer.SIZE)).number((int) value);
  }

  public BinaryEncoder flag(boolean value) {
    return number(value ? 1 : 0);
  }

  public BinaryEncoder constant(Enum<?> value) {
    return name(value.name());
  }

  /** A text that many notes repeat. It is spelled out once, and read back as one object. */
  public BinaryEncoder name(@Nullable String value) {
    return value == null ? number(0) : isNew(value, names) ? text(value) : this;
  }

  /** The same for a whole list, such as a note's headings. */
  public BinaryEncoder names(List<String> values) {
    return values.isEmpty()
        ? number(0)
        : isNew(values, nameLists) ? list(values, BinaryEncoder::name) : this;
  }

  /** Writes the value's number in the table, from 1. */
  private <T> boolean isNew(T value, Map<T, Integer> table) {
    Integer known = table.putIfAbsent(value, table.size() + 1);
    number(known == null ? table.size() : known);
    return known == null;
  }

  public BinaryEncoder text(@Nullable String value) {
    if (value == null) {
      return number(0);
    }
    byte[] encoded = value.getBytes(UTF_8);
    number(encoded.length + 1).reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, length, encoded.length);
    length += encoded.length;
    return this;
  }

  public BinaryEncoder texts(List<String> values) {
    return list(values, BinaryEncoder::text);
  }

  public <T> BinaryEncoder list(Collection<T> values, BiConsumer<BinaryEncoder, T> element) {
    number(values.size());
    for (T value : values) {
      element.accept(this, value);
    }
    return this;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, length + length / 2));
    }
  }
}
