package dev.relnotes.bench;

import java.io.IOException;

/**
 * Two pieces of work, timed in turns. The ratio is the median of each turn's own, since a shared
 * machine's speed drifts by more than the two differ.
 */
final class Turns {
  private final Samples ours = new Samples();
  private final Samples theirs = new Samples();
  private final Samples ratios = new Samples();

  /** Work that gives the seconds that it took. */
  interface Timed {
    double seconds(int turn) throws IOException, InterruptedException;
  }

  Turns(int turns, Timed own, Timed peer) throws IOException, InterruptedException {
    for (int turn = 0; turn < turns; turn++) {
      double ownSeconds = own.seconds(turn);
      double peerSeconds = peer.seconds(turn);
      ours.add(ownSeconds);
      theirs.add(peerSeconds);
      ratios.add(ownSeconds / peerSeconds);
    }
  }

  double ratio() {
    return ratios.median();
  }

  void report(String work, String peer) {
    Report.row(
        work, Report.time(ours.median()), peer + ": " + Report.time(theirs.median()), ratio());
  }
}
