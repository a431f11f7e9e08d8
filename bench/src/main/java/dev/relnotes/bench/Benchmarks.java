package dev.relnotes.bench;

import dev.relnotes.corpus.base.NearestValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;

/** Runs the benchmarks that are named, or all but soak, fuzz and compare, in a scratch folder. */
public final class Benchmarks {
  private static final List<String> NAMES =
      List.of("ingest", "cold", "scale", "warm", "serve", "interfaces", "sync", "impact");

  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Path documents = Path.of(args[0]);
    Path scratch = Files.createTempDirectory("relnotes-bench");
    RealDocuments real = new RealDocuments(documents, scratch);
    LargeStore large = new LargeStore(scratch);
    List<String> failures = new ArrayList<>();
    Report.header();
    try {
      for (String name : args.length > 1 ? List.of(args).subList(1, args.length) : NAMES) {
        switch (name) {
          case "ingest" -> real.ingest();
          case "cold" -> real.coldStarts();
          case "scale" -> large.scaling();
          case "warm" -> WarmSearch.run(large.home());
          case "serve" -> ServerLoad.run(real.home(Build.THIS), scratch);
          case "interfaces" -> new InterfaceTimes(scratch.resolve("interfaces")).run(real);
          case "sync" -> IdleSync.run(documents, scratch.resolve("synced"));
          case "impact" -> ImpactScan.run(real.home(Build.THIS), scratch.resolve("tree"));
          case "soak" -> KillSoak.run(scratch.resolve("soak"));
          case "fuzz" -> failures.addAll(Fuzzing.run(scratch.resolve("fuzz")));
          case "compare" -> failures.addAll(BuildComparison.run(real, otherBuild()));
          default -> throw NearestValues.unknown("benchmark", name, NAMES);
        }
      }
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
    if (!failures.isEmpty()) {
      failures.forEach(System.err::println);
      System.exit(1);
    }
  }

  /** The checkout that {@code bench/compare} has built. */
  private static Build otherBuild() {
    Path checkout =
        Path.of(Objects.requireNonNull(System.getProperty("other"), "Run bench/compare."));
    return new Build(checkout.getFileName().toString(), checkout.resolve("relnotes").toString());
  }
}
