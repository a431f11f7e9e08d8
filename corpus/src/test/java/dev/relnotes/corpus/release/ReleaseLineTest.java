package dev.relnotes.corpus.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.relnotes.corpus.RefusalException;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseLineTest {
  private static final ReleaseLine TOOLKIT =
      new ReleaseLine(
          Scheme.UPDATES,
          List.of(
              Release.of("13.4.2", "13.4 Update 1", "2026-09"),
              Release.of("13.4.1", "13.4", "2026-09"),
              new Release("13.4.0", "13.4 Developer Preview", "2026-07", true, List.of(), false),
              new Release("13.5.0", "13.5 Developer Preview", "2026-11", true, List.of(), false),
              Release.of("11.8.0", "11.8", "2022-10"),
              Release.of("12.4.0", "12.4", "2024-03"),
              Release.of("12.4.1", "12.4 Update 1", "2024-04"),
              new Release("12.5.0", "12.5", "2024-05", false, List.of("12.5.40"), false),
              Release.of("12.5.1", "12.5 Update 1", "2024-07"),
              Release.of("12.8.0", "12.8", "2025-01")));

  @ParameterizedTest
  @CsvSource({
    "12.4.1, 12.4.1",
    "12.4 Update 1, 12.4.1",
    "12.4u1, 12.4.1",
    "CUDA 12.4 update1, 12.4.1",
    "12.4 GA, 12.4.0",
    "12.4-update1, 12.4.1",
    "12.4.1-devel-ubuntu22.04, 12.4.1",
    "12.5.40-1, 12.5.0",
    "11.8.0-cudnn8-runtime-ubi8..12.4.0-1, 11.8.0 12.4.0",
    "12.4, 12.4.0 12.4.1",
    "12040, 12.4.0 12.4.1",
    "V12.5.40, 12.5.0",
    "12.5.99, 12.5.0 12.5.1",
    "13.4 Update 1, 13.4.2",
    "latest, 13.4.2",
    "11.8..12.4, 11.8.0 12.4.0 12.4.1",
    "..12.4.0, 11.8.0 12.4.0",
    "12.7..13.0, 12.8.0",
    "13.4.2.., 13.4.2 13.5.0"
  })
  void filterMeansTheReleasesThatPeopleExpect(String typed, String ids) {
    assertThat(TOOLKIT.matching(typed)).extracting(Release::id).containsExactly(ids.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "1.17.8-1, 1.17.8",
    "v1.17.8-ubuntu20.04, 1.17.8",
    "1.17.8-1+cuda12.9, 1.17.8",
    "3:1.17.8-1.el9.x86_64, 1.17.8",
    "1.17.8-0ubuntu0.22.04.1, 1.17.8",
    "1.17.8.post1, 1.17.8",
    "1.17.8.70-1, 1.17.8",
    "25.01-py3, 25.01",
    "1.18.0~rc.1-1, 1.18.0-rc1",
    "1.18.0-0.1.rc.1, 1.18.0-rc1",
    "v1.18.0-rc.1-ubi8, 1.18.0-rc1",
    "1.0-5336, 1.0.5336",
    "1.9.10-1, 1.9.10.1",
    "1.9.10-1-ubi8, 1.9.10.1",
    "1.9.10-2, ''",
    "1.0-9999, ''",
    "1.17.8-rc.2, ''",
    "1.17.8-dev, ''",
    "1.17.8.dev3, ''",
    "1.17.8a0+git1f, ''"
  })
  void tagOrPackageVersionMeansItsReleaseAndNoOther(String typed, String id) {
    List<Release> releases =
        Stream.of("1.0-5336", "1.9.10", "1.9.10-1", "1.17.8", "1.18.0-rc1", "1.18.0", "25.01")
            .map(name -> Release.of(Version.of(name).toString(), name, null))
            .toList();
    assertThat(new ReleaseLine(Scheme.PLAIN, releases).matching(typed))
        .extracting(Release::id)
        .isEqualTo(id.isEmpty() ? List.of() : List.of(id));
  }

  @Test
  void bareSeriesStartsAtItsFirstReleaseAndEndsAtItsNewestSkippingPreviews() {
    assertThat(TOOLKIT.first("13.4").id()).isEqualTo("13.4.1");
    assertThat(TOOLKIT.newest("13.4").id()).isEqualTo("13.4.2");
    assertThat(TOOLKIT.first("13.4.0").id()).isEqualTo("13.4.0");
  }

  @Test
  void releaseThatNeverExistedIsRefusedWithItsNeighbours() {
    assertThatThrownBy(() -> TOOLKIT.require("12.7"))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("12.5.1 and 12.8.0");
  }

  @ParameterizedTest
  @CsvSource({"12.44, 12.4", "122.4, 12.4", "124, 12.4", "'12,4', 12.4", "CUDA 12.45, 12.4"})
  void releaseBehindATypingSlipIsSuggestedFirst(String typed, String meant) {
    assertThatThrownBy(() -> TOOLKIT.first(typed))
        .hasMessageMatching(".* Nearest: \\Q" + meant + "\\E(,|\\.| and) .*");
  }

  @Test
  void rangeIsAdvisedOnlyWhereOneIsTaken() {
    assertThatThrownBy(() -> TOOLKIT.require("soon")).hasMessageContaining("a range");
    assertThatThrownBy(() -> TOOLKIT.first("soon")).hasMessageNotContaining("range");
    assertThatThrownBy(() -> TOOLKIT.newest("soon")).hasMessageNotContaining("range");
  }

  @ParameterizedTest
  @ValueSource(strings = {"newest", "", "12.8..12.4", "1..2..3", "99999999999999"})
  void textThatIsNoReleaseIsRefused(String typed) {
    assertThatThrownBy(() -> TOOLKIT.require(typed)).hasMessageContaining("names no release");
  }

  @ParameterizedTest
  @CsvSource({
    "14.0, 14.0.0, 14.0",
    "14.1 Update 2, 14.1.2, 14.1 Update 2",
    "13.4 Update 2, 13.4.3, 13.4 Update 2",
    "13.4.3, 13.4.3, 13.4 Update 2"
  })
  void documentMayNameAReleaseThatTheCatalogLacks(String spelled, String id, String name) {
    assertThat(TOOLKIT.identify(spelled)).contains(Release.of(id, name, null));
  }

  @Test
  void numbersOrderNumericallyAndKeepTheirZeros() {
    assertThat(
            idsInOrder(
                Scheme.PLAIN, "580.126.09", "580.95.05", "580", "25.10", "25.3", "25.10-rc1"))
        .containsExactly("25.3", "25.10-rc1", "25.10", "580", "580.95.05", "580.126.09");
  }

  @Test
  void mixedNumberingsOrderByDate() {
    ReleaseLine line =
        new ReleaseLine(
            Scheme.DATED,
            List.of(
                Release.of("8.6.0", "8.6.0", "2023-03"),
                Release.of("22.12", "22.12", "2022-12"),
                Release.of("8.5.1", "8.5.1", "2022-11")));
    assertThat(line.all()).extracting(Release::id).containsExactly("8.5.1", "22.12", "8.6.0");
  }

  @Property(tries = 200, seed = "7")
  void anyTextIsEitherResolvedOrRefused(@ForAll("typed") String typed) {
    assertThat(TOOLKIT.all()).containsAll(TOOLKIT.matching(typed));
  }

  @Property(tries = 200, seed = "7")
  void aRestoredLineMeansTheSame(@ForAll("typed") String typed) {
    ReleaseLine restored = ReleaseLine.restore(TOOLKIT.scheme(), TOOLKIT.all());

    assertThat(restored.all()).isEqualTo(TOOLKIT.all());
    assertThat(restored.matching(typed)).isEqualTo(TOOLKIT.matching(typed));
  }

  @Provide
  Arbitrary<String> typed() {
    return Arbitraries.of("12", "4", "13", ".", "..", "u", " Update ", "v", "0", "ga", "-", "rc")
        .list()
        .ofMaxSize(7)
        .map(parts -> String.join("", parts));
  }

  private static List<String> idsInOrder(Scheme scheme, String... ids) {
    return new ReleaseLine(scheme, Stream.of(ids).map(id -> Release.of(id, id, null)).toList())
        .all().stream().map(Release::id).toList();
  }
}
