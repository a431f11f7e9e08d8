package dev.relnotes.index.ask;

import dev.relnotes.corpus.fault.Fault;
import dev.relnotes.corpus.fault.Standing;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.vocabulary.Platforms;
import dev.relnotes.index.errors.ToolMessage.Topic;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds every explainer's findings against the case. An answer bears on the first error, and rests
 * on no fault that the user's version, GPU or system rules out.
 */
final class CaseFilter {
  /** A fault with no known start is not taken to be older than this. */
  private static final int YEARS_UNNOTICED = 3;

  private final Problem problem;
  private final RunningVersions running;
  private final boolean wsl;
  private @Nullable Selection machine;

  CaseFilter(Problem problem) {
    this.problem = problem;
    running = new RunningVersions(problem);
    wsl = WslAdvice.isWsl(problem);
  }

  /** The finding as far as the case supports it; empty where it does not. */
  Optional<CauseFinding> apply(CauseFinding finding) {
    List<Note> notes = finding.notes();
    if (finding.error() == null
        && !notes.isEmpty()
        && isFault(notes.get(0))
        && !admits(notes.get(0))) {
      return Optional.empty();
    }
    String words = finding.error();
    return switch (words == null ? Failure.Bearing.DIRECT : problem.failure().bearingOf(words)) {
      case DIRECT ->
          Optional.of(
              words != null && problem.failure().startsWith(words)
                  ? finding.ranked(CauseFinding.Precedence.FIRST_ERROR)
                  : finding);
      case EARLIER_WARNING ->
          Optional.of(isRepeatedByAnError(finding) ? finding : finding.ofAWarning());
      case NONE -> Optional.empty();
    };
  }

  /**
   * Whether the finding is of an error that an earlier, explained one led to. That holds for a mere
   * lead, and for a fault of the program, which any broken set-up can bring about.
   */
  boolean isConsequence(CauseFinding finding, List<CauseFinding> all) {
    String words = finding.error();
    if (words == null
        || (finding.explains()
            && problem.messages(Topic.OWN).stream().noneMatch(it -> it.words().equals(words)))) {
      return false;
    }
    int line = problem.failure().lineOf(words);
    return all.stream()
        .filter(CauseFinding::explains)
        .flatMap(it -> Stream.ofNullable(it.error()))
        .anyMatch(it -> problem.failure().lineOf(it) < line);
  }

  /** A framework warns that it has no code for the GPU, and the error then says the same. */
  private boolean isRepeatedByAnError(CauseFinding finding) {
    return problem.messages().stream()
        .filter(it -> it.words().equals(finding.error()) && it.topic() != Topic.USUAL)
        .flatMap(it -> problem.messages(it.topic()).stream())
        .anyMatch(it -> problem.failure().bearingOf(it.words()) == Failure.Bearing.DIRECT);
  }

  /** Whether the note tells of a fault that the user can have. */
  boolean admits(Note note) {
    if (!isFault(note)
        || !machine().mayStrike(note.architectures(), note.platforms())
        || (wsl && !WslAdvice.admits(note))) {
      return false;
    }
    ProductHistory history = problem.corpus().history(note.product());
    Optional<Fault> fault = history.faults().about(note);
    Optional<Release> release = releaseOf(note);
    return fault.isEmpty()
        || release
            .map(it -> mayHave(it, fault.get(), history.releases()))
            .orElseGet(() -> !isOlderThanTheSetup(fault.get(), history.releases()));
  }

  /** Whether it was fixed, or no longer listed, before the user's GPU or CUDA came out. */
  private boolean isOlderThanTheSetup(Fault fault, ReleaseLine line) {
    return running
        .oldestLikely(fault.note().product())
        .filter(
            it ->
                switch (fault.standingIn(it, line)) {
                  case FIXED -> true;
                  case UNCONFIRMED ->
                      line.compare(fault.first().id(), it.id()) < 0 && !mayHave(it, fault, line);
                  case ABSENT, POSSIBLE, OPEN, FIX_IN_DOUBT -> false;
                })
        .isPresent();
  }

  /**
   * Whether it is a known issue with no fix that was last listed years ago, while nothing says that
   * the user's release is as old.
   */
  boolean isOutdated(Note note) {
    ProductHistory history = problem.corpus().history(note.product());
    List<Release> releases = history.releases().all();
    return releaseOf(note).isEmpty()
        && history
            .faults()
            .about(note)
            .filter(fault -> fault.fixedIn() == null)
            .map(Fault::lastListed)
            .filter(last -> releases.stream().anyMatch(it -> !isSoonAfter(it, last)))
            .isPresent();
  }

  /**
   * Whether it is a known issue that was first listed after the user's release, and seems to have
   * come later too: it was listed just once before its fix, or first in another major release of
   * the toolkit.
   */
  boolean cameLater(Note note) {
    ProductHistory history = problem.corpus().history(note.product());
    Fault fault = history.faults().about(note).orElse(null);
    Release release = releaseOf(note).orElse(null);
    if (fault == null
        || release == null
        || fault.standingIn(release, history.releases()) != Standing.ABSENT) {
      return false;
    }
    return note.product().equals(Corpus.DEFAULT_PRODUCT)
        ? !generation(fault, fault.first()).equals(generation(fault, release))
        : fault.fixedIn() != null && fault.first().equals(fault.lastListed());
  }

  /** The release that the user runs of what the note is about. */
  Optional<Release> releaseOf(Note note) {
    return running.of(note);
  }

  static boolean isFault(Note note) {
    return note.kind() == Kind.FIX || note.kind() == Kind.KNOWN_ISSUE;
  }

  private static boolean mayHave(Release release, Fault fault, ReleaseLine line) {
    return switch (fault.standingIn(release, line)) {
      case FIXED -> false;
      // A fault is often older than its first listing.
      case ABSENT -> !fault.hasStatedStart() && isSoonAfter(fault.first(), release);
      case POSSIBLE -> isSoonAfter(fault.first(), release);
      case UNCONFIRMED ->
          fault.lastListed() == null
              || generation(fault, fault.lastListed()).equals(generation(fault, release));
      case OPEN, FIX_IN_DOUBT -> true;
    };
  }

  private static boolean isSoonAfter(Release told, Release running) {
    return told.date() == null
        || running.date() == null
        || year(told.date()) - year(running.date()) <= YEARS_UNNOTICED;
  }

  private static int year(String date) {
    return Integer.parseInt(date.split("-", 2)[0]);
  }

  /**
   * The toolkit lists a known issue once for a major version, and other products in each series.
   */
  private static String generation(Fault fault, Release release) {
    return fault.note().product().equals(Corpus.DEFAULT_PRODUCT)
        ? release.series().split("\\.", 2)[0]
        : release.series();
  }

  /** A text that names no system is of Linux or Windows, as nearly all are. */
  private Selection machine() {
    if (machine == null) {
      Set<String> platforms = new HashSet<>(Platforms.builtIn().mentionedIn(problem.text().text()));
      if (Collections.disjoint(platforms, List.of("linux", "windows", "wsl"))) {
        platforms.addAll(List.of("linux", "windows"));
      }
      machine =
          new Selection(
              Set.of(),
              Map.of(),
              Set.of(),
              Set.of(),
              platforms,
              Set.copyOf(problem.environment().targets()),
              Set.of(),
              Set.of());
    }
    return machine;
  }
}
