package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Whole processes on NVIDIA's own documents. */
final class RealDocuments {
  private static final int INGESTS = 11;
  private static final int STARTS = 21;

  private final String cuda;
  private final String other;
  private final Path scratch;

  RealDocuments(Path documents, Path scratch) {
    this.cuda = documents.resolve("cuda").toString();
    this.other = documents.resolve("other").toString();
    this.scratch = scratch;
  }

  /** A command to time from a cold start. */
  record ColdCommand(String name, String line) {
    Job on(Build build, Path home) {
      return build.command(home, (Object[]) line.split(" "));
    }
  }

  /** The build's own store of the documents. */
  Path home(Build build) throws IOException, InterruptedException {
    Path home = scratch.resolve("real-" + build.name());
    if (!Files.exists(home)) {
      ingestInto(build, home);
    }
    return home;
  }

  double ingestAfresh(Build build) throws IOException, InterruptedException {
    return ingestInto(build, Files.createTempDirectory(scratch, "ingest"));
  }

  /** A document that names no release is read and then refused, which makes the exit code 3. */
  double ingestInto(Build build, Path home) throws IOException, InterruptedException {
    return build.command(home, "ingest", cuda, other).seconds(0, 3);
  }

  void ingest() throws IOException, InterruptedException {
    // The peer gets the launcher's JVM options too, which suit a short run.
    Job tika =
        Job.java(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            Job.CLASSES + ":bench/target/quick/dependency/*",
            TikaText.class.getName(),
            cuda,
            other);
    new Turns(INGESTS, turn -> ingestAfresh(Build.THIS), turn -> tika.seconds(0))
        .report("`ingest` of the real documents", "Tika's plain text");
  }

  List<ColdCommand> coldCommands() throws IOException {
    Path before = LockFile.write(Path.of("bench/seeds/pins/old.txt"), scratch.resolve("old"));
    Path after = LockFile.write(Path.of("bench/seeds/pins/new.txt"), scratch.resolve("new"));
    return List.of(
        new ColdCommand("`search`", "search cublas wrong results"),
        new ColdCommand("`history`", "history memoryClockRate"),
        new ColdCommand("`ask` of a log", "ask bench/seeds/pasted/kernel-image.txt"),
        new ColdCommand(
            "`ask` of a bug in words",
            "ask cublas gemm gives wrong results on an H100 with CUDA 12.2"),
        new ColdCommand("`doctor` of tools' output", "doctor bench/seeds/pasted/machine.txt"),
        new ColdCommand("`doctor` of a file", "doctor bench/seeds/pins/requirements.txt"),
        new ColdCommand("`diff 12.4 13.0`", "diff 12.4 13.0"),
        new ColdCommand("`diff` of two lock files", "diff " + before + " " + after));
  }

  void coldStarts() throws IOException, InterruptedException {
    for (ColdCommand command : coldCommands()) {
      Job job = command.on(Build.THIS, home(Build.THIS));
      new Turns(STARTS, turn -> job.seconds(0, 1, 3), turn -> Job.BARE_JVM.seconds(0))
          .report("Cold " + command.name(), "a bare JVM");
    }
  }
}
