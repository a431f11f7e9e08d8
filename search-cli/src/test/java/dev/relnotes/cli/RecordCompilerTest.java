package dev.relnotes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RecordCompilerTest {
  public record Part(@Nullable String name, double share, List<String> tags) {}

  public record Word(String text) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Word word && text.equalsIgnoreCase(word.text);
    }

    @Override
    public int hashCode() {
      return text.length();
    }
  }

  @Test
  void compiledRecordsAreEqualWhereEveryComponentIs() throws ReflectiveOperationException {
    Class<?> part = compiled(Part.class);
    Object one = make(part, null, Double.NaN, List.of("a"));

    assertThat(one)
        .isEqualTo(make(part, null, Double.NaN, List.of("a")))
        .hasSameHashCodeAs(make(part, null, Double.NaN, List.of("a")))
        .isNotEqualTo(make(part, "x", Double.NaN, List.of("a")))
        .isNotEqualTo(make(part, null, 1.0, List.of("a")))
        .isNotEqualTo(make(part, null, Double.NaN, List.of("b")))
        .isNotEqualTo("a");
    assertThat(part.getRecordComponents()).hasSize(3);
  }

  @Test
  void aRecordKeepsTheMethodsThatItDeclares() throws ReflectiveOperationException {
    Class<?> word = compiled(Word.class);

    assertThat(make(word, "gpu")).isEqualTo(make(word, "GPU"));
    assertThat(make(word, "gpu").hashCode()).isEqualTo(3);
  }

  private static Class<?> compiled(Class<?> record) {
    return RecordCompiler.compiled(record)
        .load(record.getClassLoader(), ClassLoadingStrategy.Default.CHILD_FIRST)
        .getLoaded();
  }

  private static Object make(Class<?> record, Object... components)
      throws ReflectiveOperationException {
    return record.getConstructors()[0].newInstance(components);
  }
}
