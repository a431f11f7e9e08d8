package dev.relnotes.index.doctor;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.index.audit.Audit;
import dev.relnotes.index.audit.EnvironmentStacks;
import dev.relnotes.index.compat.Check;
import dev.relnotes.index.compat.Subject;
import dev.relnotes.index.compat.Verdict;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.text.PastedText;
import java.util.List;
import java.util.stream.Stream;

/** Holds an environment's parts against each other. What cannot be judged is a check too. */
public final class EnvironmentChecks {
  private final EnvironmentStacks stacks;
  private final Environment environment;
  private final DiagnosisCollector findings;

  /** The checks, with what to do about them and the pairs that could not be checked. */
  public record Result(
      Verdict verdict, List<Check> checks, List<String> advice, List<String> unchecked) {}

  EnvironmentChecks(EnvironmentStacks stacks, DiagnosisCollector findings) {
    this.stacks = stacks;
    this.environment = stacks.environment();
    this.findings = findings;
  }

  /** What {@code doctor} finds, for an environment that is already read and audited. */
  public static Result of(Corpus corpus, EnvironmentStacks stacks, PastedText pasted, Audit audit) {
    DiagnosisCollector findings = new DiagnosisCollector();
    EnvironmentChecks checks = new EnvironmentChecks(stacks, findings);
    checks.check(corpus, pasted);
    checks.reportUnaudited(audit);
    return new Result(
        findings.checks.isEmpty() ? Verdict.UNKNOWN : findings.verdict(),
        List.copyOf(findings.checks),
        findings.advice(),
        List.copyOf(findings.unchecked));
  }

  /** Checks the stacks, and the errors in the pasted text. */
  void check(Corpus corpus, PastedText pasted) {
    reportUnread();
    new StackChecks(stacks, findings).check(environment.platform().jetson());
    if (environment.platform().jetson()) {
      JetsonChecks.check(environment, stacks.stacks(), findings);
    }
    ErrorChecks.check(corpus, pasted, environment, findings);
  }

  private void reportUnread() {
    for (String words : environment.unread()) {
      if (environment.gpus().stream().anyMatch(it -> it.name().equals(words))) {
        findings.unknown(Subject.GPU, words, "The name does not tell its compute capability.");
        findings.advise(
            "Add the output of \"nvidia-smi --query-gpu=name,compute_cap --format=csv\".");
      } else {
        findings.unknown(
            Subject.TEXT,
            "\"" + words + "\"",
            "This looks like a version or a platform, and was not understood.");
        findings.advise("Add the output of nvidia-smi and \"nvcc --version\".");
      }
    }
  }

  /** What is not audited cannot be held against a machine either. */
  void reportUnaudited(Audit audit) {
    boolean machine = !environment.gpus().isEmpty() || !environment.drivers().isEmpty();
    Stream.concat(
            stacks.unjudged().stream(),
            audit.unaudited().stream()
                .filter(
                    it ->
                        machine && audit.libraries().isEmpty() && it.name().startsWith("nvidia-")))
        .filter(it -> machine || it.place() != null)
        .forEach(it -> findings.unknown(Subject.PACKAGE, it.name(), it.reason()));
    environment.unreadFiles().forEach(it -> findings.unknown(Subject.FILE, it.name(), it.reason()));
    if (audit.libraries().isEmpty() && !audit.unaudited().isEmpty()) {
      findings.withoutChecks(Verdict.UNKNOWN);
    }
  }
}
