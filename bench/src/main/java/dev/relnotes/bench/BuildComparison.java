package dev.relnotes.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** This build against another, on the real documents. Every ratio is ours over the other's time. */
final class BuildComparison {
  /** Two runs of one build differ by less. */
  private static final double SLOWER = 1.1;

  private static final int INGESTS = 21;
  private static final int STARTS = 61;
  private static final int CLIENTS = 16;
  private static final int SECONDS = 10;

  private final RealDocuments documents;
  private final Build other;
  private final List<String> slower = new ArrayList<>();

  /** Answers a second, and the server's memory after the warm-up and at the end. */
  private record Throughput(double rate, long warmMegabytes, long lastMegabytes) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%.0f a second, %d then %d MB", rate, warmMegabytes, lastMegabytes);
    }
  }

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
      Throughput ours = throughput(Build.THIS, requests.paths());
      Throughput theirs = throughput(other, requests.paths());
      String work = "`" + requests.route() + "`, 16 clients, no request repeated";
      double ratio = theirs.rate() / ours.rate();
      Report.row(work, ours.toString(), other.name() + ": " + theirs, ratio);
      judge(work, ratio);
    }
  }

  private Throughput throughput(Build build, List<String> paths)
      throws IOException, InterruptedException {
    try (RunningServer server = new RunningServer(build, documents.home(build))) {
      AtomicInteger next = new AtomicInteger();
      rate(server, paths, next, 2 * SECONDS, paths.size() * 2 / 3);
      long warm = server.residentMegabytes();
      double rate = rate(server, paths, next, SECONDS, paths.size());
      return new Throughput(rate, warm, server.residentMegabytes());
    }
  }

  /** Sends the next paths until the time is over or the one at {@code end} is reached. */
  private static double rate(
      RunningServer server, List<String> paths, AtomicInteger next, int seconds, int end)
      throws InterruptedException {
    AtomicInteger answered = new AtomicInteger();
    AtomicInteger failed = new AtomicInteger();
    long start = System.nanoTime();
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    for (int i = 0; i < CLIENTS; i++) {
      clients.execute(
          () -> {
            for (int at = next.getAndIncrement();
                at < end && System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds);
                at = next.getAndIncrement()) {
              (server.answers(paths.get(at)) ? answered : failed).incrementAndGet();
            }
          });
    }
    clients.shutdown();
    clients.awaitTermination(5, TimeUnit.MINUTES);
    if (failed.get() > 0) {
      throw new IllegalStateException(failed + " requests such as " + paths.get(0) + " failed");
    }
    return answered.get() / ((System.nanoTime() - start) / 1e9);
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
