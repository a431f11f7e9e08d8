package dev.relnotes.corpus.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link BinaryEncoder} wrote. */
public final class BinaryDecoder {

  private final byte[] bytes;
  private final List<String> names = new ArrayList<>();
  private final List<List<String>> nameLists = new ArrayList<>();
  private int position;

  BinaryDecoder(byte[] bytes, int position) {
    this.bytes = bytes;
    this.position = position;
  }

  /** A decoder of what another encoder wrote, which this one passes over. */
  BinaryDecoder part() {
    int length = number();
    position += length;
    return new BinaryDecoder(bytes, position - length);
  }

  /** The same with bytes of its own, so that keeping it does not keep the rest. */
  BinaryDecoder detachedPart() {
    int start = part().position;
    return new BinaryDecoder(Arrays.copyOfRange(bytes, start, position), 0);
  }

  public int number() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  int[] numbers() {
    int[] values = new int[number()];
    for (int i = 0; i < values.length; i++) {
      values[i] = number();
    }
    return values;
  }

  long bits() {
    return ((long) number() << Integer.SIZE) | Integer.toUnsignedLong(number());
  }

  public boolean flag() {
    return number() != 0;
  }

  public @Nullable String optionalText() {
    int length = number() - 1;
    if (length < 0) {
      return null;
    }
    String text = new String(bytes, position, length, UTF_8);
    position += length;
    return text;
  }

  public @Nullable String optionalName() {
    int number = number();
    if (number > names.size()) {
      names.add(text());
    }
    return number == 0 ? null : names.get(number - 1);
  }

  public String name() {
    return requireNonNull(optionalName());
  }

  public List<String> names() {
    int number = number();
    if (number > nameLists.size()) {
      nameLists.add(List.copyOf(list(BinaryDecoder::name)));
    }
    return number == 0 ? List.of() : nameLists.get(number - 1);
  }

  public String text() {
    return requireNonNull(optionalText());
  }

  public List<String> texts() {
    return list(BinaryDecoder::text);
  }

  public <T> List<T> list(Function<BinaryDecoder, T> element) {
    int size = number();
    if (size < 2) {
      return size == 0 ? List.of() : List.of(element.apply(this));
    }
    List<T> values = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      values.add(element.apply(this));
    }
    return Collections.unmodifiableList(values);
  }
}
