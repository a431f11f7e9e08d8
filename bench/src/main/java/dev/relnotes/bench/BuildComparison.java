package dev.relnotes.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** This build against another, on the real documents. Every ratio is ours over the other's time. */
final class BuildComparison {
  /** Two runs of one build differ by less. */
  private static final double SLOWER = 1.1;

  private static final int INGESTS = 21;
  private static final int STARTS = 61;
  private static final int LOADS = 7;

  private final RealDocuments documents;
  private final Build other;
  private final List<String> slower = new ArrayList<>();

  private BuildComparison(RealDocuments documents, Build other) {
    this.documents = documents;
    this.other = other;
  }

  /** Gives a line for each work at which this build is slower. */
  static List<String> run(RealDocuments documents, Build other)
      throws IOException, InterruptedException {
    BuildComparison comparison = new BuildComparison(documents, other);
    comparison.ingest();
    comparison.coldStarts();
    comparison.serve();
    return comparison.slower.stream().map(work -> "Slower by over a tenth: " + work).toList();
  }

  private void ingest() throws IOException, InterruptedException {
    report(
        "`ingest` of the real documents",
        new Turns(
            INGESTS,
            turn -> documents.ingestAfresh(Build.THIS),
            turn -> documents.ingestAfresh(other)));
  }

  private void coldStarts() throws IOException, InterruptedException {
    for (RealDocuments.ColdCommand command : documents.coldCommands()) {
      Job own = command.on(Build.THIS, documents.home(Build.THIS));
      Job others = command.on(other, documents.home(other));
      if (others.start().waitFor() == 2) {
        System.err.println(other.name() + " refuses " + command.name() + ", so it is left out.");
        continue;
      }
      report(
          "Cold " + command.name(),
          new Turns(STARTS, turn -> own.seconds(0, 1, 3), turn -> others.seconds(0, 1, 3)));
    }
  }

  private void serve() throws IOException, InterruptedException {
    for (DistinctRequests requests : DistinctRequests.all()) {
      try (LoadedRoute ours = new LoadedRoute(Build.THIS, documents.home(Build.THIS), requests);
          LoadedRoute theirs = new LoadedRoute(other, documents.home(other), requests)) {
        ours.warmUp();
        theirs.warmUp();
        double ratio =
            new Turns(LOADS, turn -> ours.secondsPerAnswer(), turn -> theirs.secondsPerAnswer())
                .ratio();
        String work = "`" + requests.route() + "`, 16 clients, no request repeated";
        Report.row(work, ours.summary(), other.name() + ": " + theirs.summary(), ratio);
        judge(work, ratio);
      }
    }
  }

  private void report(String work, Turns turns) {
    turns.report(work, other.name());
    judge(work, turns.ratio());
  }

  private void judge(String work, double ratio) {
    if (ratio > SLOWER) {
      slower.add(work);
    }
  }
}
