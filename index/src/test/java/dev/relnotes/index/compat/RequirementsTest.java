package dev.relnotes.index.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.tuple;

import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.fact.Basis;
import dev.relnotes.corpus.fact.ComponentVersion;
import dev.relnotes.corpus.fact.DriverRequirement;
import dev.relnotes.corpus.fact.DriverRequirement.Role;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.store.DerivedFiles;
import dev.relnotes.corpus.store.DerivedFiles.MergedProduct;
import dev.relnotes.corpus.store.HomeFolder;
import dev.relnotes.index.environment.DriverPlatform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequirementsTest {
  private static final Source SOURCE = new Source("https://example.org/notes", null, "0");

  private static Requirements of(String release, Facts facts) {
    return Requirements.of(Toolkits.corpus(facts), Toolkits.release(release));
  }

  private static Facts driver(String release, Role role, String version, Basis basis) {
    return new Facts(
        List.of(), List.of(new DriverRequirement(release, role, "linux", version, basis, SOURCE)));
  }

  private static Requirements.Driver linux(Requirements release) {
    return release.driver(DriverPlatform.LINUX).orElseThrow();
  }

  @Test
  void theSavedTableGivesTheSameRequirementsWithoutTheNotes(@TempDir Path home) {
    Corpus merged = Toolkits.corpus(driver("12.4.0", Role.SHIPPED, "550.40.07", Basis.TABLE));
    ProductHistory cuda = merged.history("cuda");
    MergedProduct product = new MergedProduct(cuda.holdings(), "", List.of());
    DerivedFiles files = new DerivedFiles(HomeFolder.open(home));
    files.putTable(product, ToolkitTable.encode(cuda));
    Corpus reopened = new Corpus(merged.products(), unused -> fail("The notes were read."));

    ToolkitTable.attach(reopened, () -> files.table(product));

    assertThat(cuda.releases().all())
        .isNotEmpty()
        .allSatisfy(
            it -> assertThat(Requirements.of(reopened, it)).isEqualTo(Requirements.of(merged, it)));
    assertThat(Requirements.of(reopened, Toolkits.release("12.4.0")).disagreements()).hasSize(1);
  }

  @Test
  void bothDriverAnswersAreGivenForBothSystems() {
    assertThat(of("12.4.0", Facts.NONE).drivers())
        .extracting(it -> it.minimum().value(), it -> it.shipped().value())
        .containsExactly(tuple("525.60.13", "550.54.14"), tuple("528.33", "551.61"));
  }

  @Test
  void beforeCuda11TheOldestDriverIsTheOneThatShipped() {
    assertThat(linux(of("10.2.0", Facts.NONE)).minimum().value()).isEqualTo("440.33");
  }

  @Test
  void anExactDriverOutranksItsBranchWithoutDisagreeing() {
    Requirements release = of("12.4.0", driver("12.4.0", Role.MINIMUM, "525", Basis.TABLE));
    assertThat(linux(release).minimum().value()).isEqualTo("525.60.13");
    assertThat(release.disagreements()).isEmpty();
  }

  @Test
  void aStoredTableFillsWhatTheBuiltInFactsLack() {
    assertThat(linux(of("13.5.0", Facts.NONE)).shipped()).isNull();
    Claim shipped =
        linux(of("13.5.0", driver("13.5.0", Role.SHIPPED, "620.70.06", Basis.TABLE))).shipped();
    assertThat(shipped.value()).isEqualTo("620.70.06");
    assertThat(shipped.source().url()).isEqualTo(SOURCE.url());
  }

  @Test
  void aDraftsDriverIsKeptBesideTheCheckedOne() {
    Requirements release = of("11.8.0", driver("11.8.0", Role.SHIPPED, "520.43", Basis.TABLE));
    assertThat(release.disagreements())
        .extracting(it -> it.preferred().value(), it -> it.other().value())
        .containsExactly(tuple("520.61.05", "520.43"));
  }

  @Test
  void theManifestIsPreferredToATableAndSaysSo() {
    List<ComponentVersion> both =
        List.of(
            new ComponentVersion("12.4.0", "cufft", "cuFFT", "11.2.0.1", Basis.TABLE, SOURCE),
            new ComponentVersion("12.4.0", "cufft", "cuFFT", "11.2.0.44", Basis.MANIFEST, SOURCE));
    Requirements release = of("12.4.0", new Facts(both, List.of()));
    assertThat(release.component("cufft").orElseThrow().version()).isEqualTo("11.2.0.44");
    assertThat(release.disagreements())
        .singleElement()
        .satisfies(
            it -> {
              assertThat(it.other().value()).isEqualTo("11.2.0.1");
              assertThat(it.reason()).contains("manifest is preferred");
            });
  }

  @Test
  void anOldReleaseShowsTheCommunitysFactsWithTheirCredit() {
    assertThat(of("6.5.0", Facts.NONE).details())
        .allMatch(it -> it.source().title().contains("ax3l"))
        .extracting(Requirements.Detail::name, Requirements.Detail::value)
        .contains(tuple("Thrust", "1.7.2"), tuple("Intel icpc", "14.0"));
  }

  @Test
  void theMatrixTellsNativeSupportFromTheOtherWays() {
    Matrix matrix = Matrix.of(Toolkits.corpus());
    int ada = matrix.gpus().indexOf(new Matrix.Column("sm_89", "Ada"));
    assertThat(matrix.rows())
        .extracting(Matrix.Row::release, row -> row.gpus().get(ada))
        .containsSubsequence(
            tuple("13.5.0", GpuSupport.UNKNOWN),
            tuple("11.8.0", GpuSupport.NATIVE),
            tuple("11.4.0", GpuSupport.BINARY),
            tuple("10.2.0", GpuSupport.PTX));
  }
}
