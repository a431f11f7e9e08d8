package dev.relnotes.cli;

import dev.relnotes.render.Terminal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the everyday commands once on a scratch home, so that the launcher can archive the classes
 * that they load.
 */
public final class ClassArchiveWarmup {
  private static final List<String> LINES =
      List.of(
          "search when was cudaThreadExit removed",
          "search cublsa wrong results --kind known-issue,removal --format jsonl",
          "search nvprof --format json",
          "search cublas wrong results",
          "search example --limit 3",
          "search --kind known-issue,fix",
          "diff 12.4 13.0",
          "diff 12.1 12.8",
          "diff 12.5 12.8 --component cublas --format json",
          "diff SCRATCH/requirements.txt SCRATCH/uv.lock --gpu H100 --format markdown",
          "news",
          "history memoryClockRate",
          "history nvprof",
          "history cublasExample",
          "issues 12.1.1",
          "show 13.0",
          "compat 12.4 --gpu T4",
          "compat --gpu V100 --driver 535.104",
          "compat --gpu V100 --driver 595.58 --library torch=2.4.0",
          "ask no kernel image is available on an RTX 5090 with torch 2.4.0 and driver 570.86",
          "ask cublasExample gives wrong results for fp16 on an H100 with CUDA 12.1 --format json",
          "ask SCRATCH/build.log",
          "ask cublas gemm gives wrong results on an H100 with CUDA 12.1",
          "doctor SCRATCH/build.log",
          "doctor SCRATCH/requirements.txt --gpu H100",
          "doctor SCRATCH/requirements.txt",
          "diff SCRATCH/requirements.txt SCRATCH/uv.lock",
          "impact SCRATCH --from 12.4 --to 13.0",
          "releases");

  /**
   * The built-in summary alone has no known issue, and so leaves the classes for those unloaded.
   */
  private static final String NOTES =
      """
      <!DOCTYPE html><title>CUDA Toolkit 12.2 Release Notes</title>
      <h1>CUDA Toolkit 12.2 Release Notes</h1>
      <h2>cuBLAS: Release 12.2</h2><h3>Resolved Issues</h3>
      <ul><li>Fixed wrong results of <code>cublasExample</code>. [1000001]</ul>
      <h2>cuBLAS: Release 12.1 Update 1</h2><h3>Known Issues</h3>
      <ul><li><code>cublasExample</code> gives wrong results. [1000001]<li>It may crash on Hopper.
      <li>The sample gives wrong results. This is fixed in cuBLAS patch 12.1.4.</ul>
      """;

  private static final String CHANGELOG =
      """
      # NCCL Changelog

      ## 2.27.3 (2025-06-01)

      - Fixed a crash of `ncclExample`. See [the guide](https://example.org/).
      - Fixed a hang of the example's all-reduce on large buffers over NVLink.
      - The example now takes wider rows on Windows (CVE-2025-0001).
      - Samples for the second board.

      ## 2.21.5

      ### Known issues

      - The example's all-reduce may hang on large buffers over NVLink. Workaround: split them.

      ## 2.20.5

      - `ncclExample` may crash.

      ### Known issues

      - The example's all-reduce can hang on large buffers over NVLink. Workaround: split them.

      | Component | Version |
      |---|---|
      | Example | 1.2.3 |
      """;

  private static final String TEXT =
      """
      NVIDIA CUDA Toolkit 12.4 Release Notes

      1. Deprecated Features
      ----------------------

        * Support for the example on Windows is deprecated, and will be
          removed in a future release. Use the sample instead.

      2. New Features
      ---------------

        * Added support for Ubuntu 22.04.
        * The default size of the example's pool changed from 1 to 2.
      """;

  private static final String PDF =
      """
      %PDF-1.4
      1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
      2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
      3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources
      <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
      4 0 obj <</Length 158>> stream
      BT /F 20 Tf 72 700 Td (CUDA Toolkit 12.3 Release Notes) Tj /F 14 Tf 0 -40 Td (Known Issues) Tj
      /F 10 Tf 0 -30 Td (The example may hang when it is idle.) Tj ET
      endstream endobj
      trailer <</Root 1 0 R>>
      %%EOF
      """;

  private static final String REQUIREMENTS =
      """
      --extra-index-url https://download.pytorch.org/whl/cu118
      torch==2.3.0
      cupy-cuda11x>=12 ; sys_platform == "linux"
      """;

  private static final String LOCK =
      """
      version = 1

      [[package]]
      name = "torch"
      version = "2.8.0"
      source = { registry = "https://pypi.org/simple" }
      """;

  private static final String LOG =
"""
| NVIDIA-SMI 535.183.01   Driver Version: 535.183.01   CUDA Version: 12.2 |
|   0  Tesla V100-SXM2-16GB    On  | 00000000:00:04.0 Off |             0 |
Cuda compilation tools, release 12.1, V12.1.105
gcc (GCC) 11.4.0
a.cu(4): error: identifier "cudaThreadExit" is undefined
""";

  private ClassArchiveWarmup() {}

  public static void main(String[] args) throws IOException {
    Cli cli = new Cli(Terminal.ofProcess(OutputStream.nullOutputStream()));
    String home = "--home=" + Path.of(args[0], "home");
    for (String document : List.of(NOTES, CHANGELOG, TEXT, PDF)) {
      cli.run(
          home,
          "ingest",
          Files.writeString(Files.createTempFile(Path.of(args[0]), "notes", ""), document)
              .toString());
    }
    Files.writeString(Path.of(args[0], "uv.lock"), LOCK);
    Files.writeString(Path.of(args[0], "build.log"), LOG);
    Files.writeString(Path.of(args[0], "requirements.txt"), REQUIREMENTS);
    Files.writeString(Path.of(args[0], "a.cu"), "void f() { cudaThreadExit(); }");
    for (String line : LINES) {
      cli.run(
          Stream.concat(
                  Stream.of(home),
                  Stream.of(line.split(" ")).map(it -> it.replace("SCRATCH", args[0])))
              .toArray(String[]::new));
    }
    // So that the entry point is archived too. It exits, and must come last.
    Main.main(new String[] {"--version"});
  }
}
