package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A whole process to time. */
record Job(List<String> line, Map<String, String> environment) {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String CLASSES = "bench/target/quick/classes";
  static final Job BARE_JVM = java("-cp", CLASSES, Bare.class.getName());

  static Job java(String... arguments) {
    return new Job(Stream.concat(Stream.of(JAVA), Stream.of(arguments)).toList(), Map.of());
  }

  Job inHeapOf512Megabytes() {
    Map<String, String> limited = new HashMap<>(environment);
    limited.put("JAVA_TOOL_OPTIONS", "-Xmx512m");
    return new Job(line, limited);
  }

  Process start() throws IOException {
    return start(ProcessBuilder.Redirect.DISCARD);
  }

  Process start(ProcessBuilder.Redirect output) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(line).redirectErrorStream(true).redirectOutput(output);
    builder.environment().putAll(environment);
    return builder.start();
  }

  /** Runs it once. It must end with one of these exit codes. */
  double seconds(Integer... exitCodes) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int code = start().waitFor();
    if (!List.of(exitCodes).contains(code)) {
      throw new IllegalStateException(String.join(" ", line) + " exited " + code);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
