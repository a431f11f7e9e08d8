package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Ingest of generated documents in a 512 MB heap. All are of one product, the hardest case. */
final class LargeStore {
  static final String PRODUCT = "generated";
  private static final int TURNS = 5;
  private static final int DOCUMENTS = 200_000 / Generator.NOTES_PER_DOCUMENT;

  private final Path scratch;
  private final Path home;
  private double buildSeconds;

  LargeStore(Path scratch) {
    this.scratch = scratch;
    this.home = scratch.resolve("large");
  }

  Path home() throws IOException, InterruptedException {
    if (!Files.exists(home)) {
      buildSeconds = ingest(home, PRODUCT, 0, DOCUMENTS);
    }
    return home;
  }

  void scaling() throws IOException, InterruptedException {
    double tenth = ingest(scratch.resolve("tenth"), PRODUCT, 0, DOCUMENTS / 10);
    home();
    Report.times(
        "`ingest` of 1,000 documents, 200,000 notes", buildSeconds, "100 documents", tenth);

    oneMore("One more document of that product", PRODUCT, DOCUMENTS);
    oneMore("One more document of another product", "another", DOCUMENTS + TURNS);
  }

  /** Each turn adds a new document to the large store, and the same to a new store of one. */
  private void oneMore(String work, String product, int first)
      throws IOException, InterruptedException {
    new Turns(
            TURNS,
            turn -> ingest(home, product, first + turn, first + turn + 1),
            turn -> {
              Path small = Files.createTempDirectory(scratch, "small");
              ingest(small, PRODUCT, 0, 1);
              return ingest(small, product, first + turn, first + turn + 1);
            })
        .report(work, "in a store of one");
  }

  private double ingest(Path into, String product, int from, int to)
      throws IOException, InterruptedException {
    Path folder = Generator.write(scratch.resolve("generated-" + from + "-" + to), from, to);
    return Build.THIS
        .command(into, "ingest", folder, "--product", product)
        .inHeapOf512Megabytes()
        .seconds(0);
  }
}
