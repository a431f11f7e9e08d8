package dev.relnotes.bench;

import dev.relnotes.corpus.base.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Each question of {@code questions.tsv} in the terminal, and through a running server and MCP
 * session. It is put to the real documents, and to a store of ten times their notes.
 */
final class InterfaceTimes {
  private static final int TURNS = 3;
  private static final int GENERATED_DOCUMENTS = 450;
  private static final int LOG_LINES = 10_000;
  private static final int SOURCE_FILES = 200;
  private static final int PINS = 2_000;
  private static final Path SEEDS = Path.of("bench/seeds");

  private final Path scratch;

  private interface Call {
    boolean answers(JsonNode arguments) throws IOException;
  }

  InterfaceTimes(Path scratch) throws IOException {
    this.scratch = Files.createDirectories(scratch);
    for (String name : List.of("fleet.txt", "build.txt")) {
      Files.copy(SEEDS.resolve("pasted").resolve(name), scratch.resolve(name));
    }
    ImpactScan.writeTree(scratch.resolve("source"), SOURCE_FILES);
    writeLong("long.log", "a%d.cpp:7:5: warning: unused variable", LOG_LINES, "pasted/build.txt");
    writeLong("requirements.txt", "package-%d==1.0", PINS, "pins/new.txt");
  }

  private void writeLong(String name, String filler, int lines, String end) throws IOException {
    Files.writeString(
        scratch.resolve(name),
        IntStream.range(0, lines)
                .mapToObj(filler::formatted)
                .collect(Collectors.joining("\n", "", "\n"))
            + Files.readString(SEEDS.resolve(end)));
  }

  void run(RealDocuments real) throws IOException, InterruptedException {
    List<DataFile.Row> questions =
        Files.readAllLines(SEEDS.resolve("questions.tsv")).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> new DataFile.Row(List.of(line.split("\t", -1))))
            .toList();
    time(
        "real",
        real.home(Build.THIS),
        questions.stream().filter(it -> !it.text(0).contains(LargeStore.PRODUCT)).toList());
    Path tenfold = scratch.resolve("tenfold");
    real.ingestInto(Build.THIS, tenfold);
    Path generated = Generator.write(scratch.resolve("generated"), 0, GENERATED_DOCUMENTS);
    Build.THIS.command(tenfold, "ingest", generated, "--product", LargeStore.PRODUCT).seconds(0);
    time("tenfold", tenfold, questions);
  }

  private void time(String store, Path home, List<DataFile.Row> questions)
      throws IOException, InterruptedException {
    try (RunningServer server = new RunningServer(Build.THIS, home);
        McpSession session = new McpSession(home)) {
      for (DataFile.Row question : questions) {
        String[] words = withPaths(question.text(0)).split(" ", -1);
        Job cold = Build.THIS.command(home, (Object[]) words);
        String api = warm(question.text(1), body -> server.answers("/api/" + words[0], body));
        String mcp =
            warm(
                question.text(question.text(2).equals("=") ? 1 : 2),
                arguments -> session.answers(words[0], arguments));
        new Turns(TURNS, turn -> cold.seconds(0, 1, 3), turn -> Job.BARE_JVM.seconds(0))
            .report(
                "`%s`, %s store (API %s, MCP %s)".formatted(question.text(0), store, api, mcp),
                "a bare JVM");
      }
    }
  }

  private String withPaths(String arguments) {
    return arguments.replace("@", scratch + "/");
  }

  private String warm(String json, Call call) throws IOException {
    if (json.equals("-")) {
      return "none";
    }
    ObjectNode arguments = (ObjectNode) JsonMapper.shared().readTree(withPaths(json));
    String text = arguments.path("text").asString("");
    if (json.contains("@") && !text.isEmpty()) {
      arguments.put("text", Files.readString(Path.of(text)));
    }
    Samples seconds = new Samples();
    for (int turn = 0; turn < TURNS; turn++) {
      long start = System.nanoTime();
      if (!call.answers(arguments)) {
        throw new IllegalStateException("No answer to " + json);
      }
      seconds.add((System.nanoTime() - start) / 1e9);
    }
    return Report.time(seconds.median());
  }
}
