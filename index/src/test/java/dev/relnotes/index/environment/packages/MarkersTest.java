package dev.relnotes.index.environment.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkersTest {
  private static final Map<String, String> LINUX =
      Map.of("sys_platform", "linux", "python_version", "3.10");

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      textBlock =
          """
          ``, true
          sys_platform == 'linux', true
          sys.platform != "linux", false
          'win' in sys_platform, false
          python_version < '3.9', false
          extra == 'gpu', true
          not (extra == 'gpu'), true
          not (sys_platform == 'linux'), false
          extra == 'gpu' and sys_platform == 'win32', false
          sys_platform == 'win32' and extra == 'gpu' or python_version >= '3.9', true
          sys_platform == 'win32' and (extra == 'gpu' or python_version >= '3.9'), false
          sys_platform == 'win32' stray words, true
          (sys_platform == 'win32', true
          """)
  void onlyKnownValuesRuleAMarkerOut(String marker, boolean mayHold) {
    assertThat(Markers.mayHold(marker, LINUX)).isEqualTo(mayHold);
  }

  @Test
  void theThousandsOfAlternativesOfALockWithConflictingExtrasAreAllRead() {
    String marker =
        Markers.anyOf(
            IntStream.range(0, 3000)
                .mapToObj("(sys_platform == 'win32' and extra == 'e%d')"::formatted)
                .toList());

    assertThat(Markers.mayHold(marker, LINUX)).isFalse();
    assertThat(Markers.mayHold(marker, Map.of("sys_platform", "win32"))).isTrue();
  }

  @Test
  void aMarkerThatIsNestedTooDeeplyRulesNothingOut() {
    String marker = "(".repeat(50_000) + "sys_platform == 'win32'" + ")".repeat(50_000);

    assertThat(Markers.mayHold(marker, LINUX)).isTrue();
  }
}
