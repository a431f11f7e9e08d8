package dev.relnotes.index.stack;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.index.compat.Check;
import dev.relnotes.index.compat.CompatRequest;
import dev.relnotes.index.compat.Requirements;
import dev.relnotes.index.compat.Stack;
import dev.relnotes.index.compat.StackJudge;
import dev.relnotes.index.compat.StackVerdict;
import dev.relnotes.index.compat.UncheckedPairs;
import dev.relnotes.index.compat.Verdict;
import dev.relnotes.index.doctor.EnvironmentChecks;
import dev.relnotes.index.environment.Environment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether the new stack runs on the fleet, as {@code doctor} and {@code compat} judge it.
 *
 * @param fleetKnown whether a GPU or a driver was given or read. Without one, only the stack's own
 *     parts are held against each other
 * @param advice what to do. A sentence that starts with "Or" is another way than the one before it
 * @param unchecked the pairs of parts that could not be checked, each in a sentence
 */
public record FleetFit(
    Verdict verdict,
    boolean fleetKnown,
    List<Check> checks,
    List<String> advice,
    List<String> unchecked) {

  static FleetFit ofEnvironment(Corpus corpus, StackContents now) {
    Environment environment = now.onFleet().environment();
    EnvironmentChecks.Result found =
        EnvironmentChecks.of(corpus, now.onFleet(), now.pasted(), now.audit());
    return new FleetFit(
        found.verdict(),
        !environment.gpus().isEmpty() || !environment.drivers().isEmpty(),
        found.checks(),
        found.advice(),
        found.unchecked());
  }

  /** The libraries are given as {@code cudnn=9.1.0}. */
  static FleetFit ofReleases(
      Corpus corpus,
      StackRequest request,
      @Nullable Release toolkit,
      @Nullable String driver,
      List<String> libraries) {
    Stack stack =
        new Stack(
            toolkit == null ? null : Requirements.of(corpus, toolkit),
            new CompatRequest(
                    null, driver, request.platform(), request.gpus(), null, null, null, libraries)
                .conditions());
    StackVerdict judged = new StackJudge(corpus).judge(stack);
    List<String> advice = new ArrayList<>();
    judged.remedies().forEach(it -> advice.add((advice.isEmpty() ? "" : "Or: ") + it.advice()));
    return new FleetFit(
        judged.checks().isEmpty() ? Verdict.UNKNOWN : judged.verdict(),
        driver != null || !request.gpus().isEmpty(),
        judged.checks(),
        List.copyOf(advice),
        List.copyOf(UncheckedPairs.of(stack, false)));
  }
}
