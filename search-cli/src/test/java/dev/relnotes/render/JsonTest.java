package dev.relnotes.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  /** A passage may be cut between the two halves of a character. */
  @ParameterizedTest
  @ValueSource(
      strings = {"café “x”", "fast \ud83d\ude80", "cut \ud83d", "\ud83d cut", "\ude80 cut"})
  void anyTextSurvivesALineOfBytes(String text) {
    String line = new String(Json.line(List.of(text)), UTF_8);

    assertThat(line).hasLineCount(1).endsWith("\n");
    assertThat(Json.parse(line).get(0).asString()).isEqualTo(text);
  }
}
