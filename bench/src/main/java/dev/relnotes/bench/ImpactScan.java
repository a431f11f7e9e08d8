package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code impact} on a million lines of CUDA source. */
final class ImpactScan {
  private static final int FILES = 2_000;
  private static final int FUNCTIONS = 50;
  private static final String TEN_LINES =
      """
      // Step %1$d: scales the buffer.
      __global__ void scale%1$d(float* data, int count) {
        int i = blockIdx.x * blockDim.x + threadIdx.x;
        if (i < count) data[i] *= %1$d.0f;
      }
      int run%1$d(float* data, cudaDeviceProp device) {
        scale%1$d<<<64, 256>>>(data, 16384);
        printf("clockRate and memoryClockRate are read below\\n");
        return device.%2$s;
      }
      """;

  private ImpactScan() {}

  static void writeTree(Path tree, int files) throws IOException {
    for (int file = 0; file < files; file++) {
      StringBuilder source = new StringBuilder("#include <cuda_runtime.h>\n");
      for (int i = 0; i < FUNCTIONS; i++) {
        source.append(
            TEN_LINES.formatted(file * FUNCTIONS + i, i == 0 ? "memoryClockRate" : "warpSize"));
      }
      Files.writeString(
          Files.createDirectories(tree.resolve("part" + file / 100)).resolve(file + ".cu"), source);
    }
  }

  static void run(Path home, Path tree) throws IOException, InterruptedException {
    writeTree(tree, FILES);
    Job impact = Build.THIS.command(home, "impact", tree, "--from", "12.5", "--to", "13.0");
    Job grep =
        new Job(
            List.of("sh", "-c", "grep -rnw memoryClockRate \"$0\" | wc -l", tree.toString()),
            Map.of());
    new Turns(3, turn -> impact.seconds(1), turn -> grep.seconds(0))
        .report("`impact` on a million lines", "`grep -r` for one symbol");
  }
}
