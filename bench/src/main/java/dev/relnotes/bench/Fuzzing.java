package dev.relnotes.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** Runs Jazzer on each {@link FuzzTarget}. An input that fails is kept in {@code bench/target}. */
final class Fuzzing {
  private static final int SECONDS = Integer.getInteger("seconds", 600);
  private static final Pattern RUNS = Pattern.compile("Done (\\d+) runs");

  private Fuzzing() {}

  /** Gives a line for each target with a finding. */
  static List<String> run(Path scratch) throws IOException, InterruptedException {
    List<String> findings = new ArrayList<>();
    for (String name :
        System.getProperty("targets", String.join(",", FuzzTarget.NAMES)).split(",", -1)) {
      Path corpus = Files.createDirectories(scratch.resolve(name));
      PathUtils.copyDirectory(Path.of("bench/seeds", name), corpus);
      Path log = Path.of("bench/target", "fuzz-" + name + ".log");
      int code =
          Job.java(
                  "-Xmx512m",
                  "-cp",
                  System.getProperty("java.class.path"),
                  "com.code_intelligence.jazzer.Jazzer",
                  "--target_class=" + FuzzTarget.class.getName(),
                  "--target_args=" + name + " " + scratch,
                  "--instrumentation_includes=dev.relnotes.**",
                  "--reproducer_path=" + scratch,
                  "-artifact_prefix=bench/target/fuzz-" + name + "-",
                  "-max_total_time=" + SECONDS,
                  "-timeout=30",
                  "-rss_limit_mb=2048",
                  corpus.toString())
              .start(ProcessBuilder.Redirect.to(log.toFile()))
              .waitFor();
      Matcher runs = RUNS.matcher(Files.readString(log, ISO_8859_1));
      if (code == 0 && runs.find()) {
        System.out.println("Fuzzing " + name + ": " + runs.group(1) + " inputs, no finding");
      } else {
        findings.add("Fuzzing " + name + ": a finding, in " + log);
      }
    }
    return findings;
  }
}
