package dev.relnotes.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** One build's server, with 16 clients that send it a route's requests, none of them twice. */
final class LoadedRoute implements AutoCloseable {
  private static final int CLIENTS = 16;
  private static final int WARM_UP_SECONDS = 20;
  private static final int TURN_SECONDS = 3;

  /** A turn also ends after one part in so many of the requests, so that they last. */
  private static final int PARTS = 16;

  private final RunningServer server;
  private final List<String> paths;
  private final Samples rates = new Samples();
  private final AtomicInteger next = new AtomicInteger();
  private long warmMegabytes;

  LoadedRoute(Build build, Path home, DistinctRequests requests)
      throws IOException, InterruptedException {
    this.server = new RunningServer(build, home);
    this.paths = requests.paths();
  }

  void warmUp() throws IOException, InterruptedException {
    rate(WARM_UP_SECONDS, paths.size() / 2);
    warmMegabytes = server.residentMegabytes();
  }

  double secondsPerAnswer() throws InterruptedException {
    double rate = rate(TURN_SECONDS, paths.size() / PARTS);
    rates.add(rate);
    return 1 / rate;
  }

  /** Answers a second, and the server's memory after the warm-up and now. */
  String summary() throws IOException {
    return String.format(
        Locale.ROOT,
        "%.0f a second, %d then %d MB",
        rates.median(),
        warmMegabytes,
        server.residentMegabytes());
  }

  private double rate(int seconds, int most) throws InterruptedException {
    int end = next.get() + most;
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

  @Override
  public void close() {
    server.close();
  }
}
