package dev.relnotes.index.doctor;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NextStep;
import dev.relnotes.index.audit.Audit;
import dev.relnotes.index.audit.AuditBuilder;
import dev.relnotes.index.audit.EnvironmentStacks;
import dev.relnotes.index.audit.NamedText;
import dev.relnotes.index.compat.FleetRelease;
import dev.relnotes.index.compat.Requirements;
import dev.relnotes.index.compat.Verdict;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.NamedVersion;
import dev.relnotes.index.environment.input.InputReader;
import dev.relnotes.index.environment.machine.MachineProbe;
import dev.relnotes.index.environment.text.PastedText;
import dev.relnotes.index.gate.FailOn;
import dev.relnotes.index.gate.GateResult;
import dev.relnotes.index.gate.Shortfall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works one {@link Doctor} answer out. */
final class DoctorBuilder {

  private final DiagnosisCollector findings = new DiagnosisCollector();
  private final Corpus corpus;
  private final DoctorRequest request;
  private final FailOn gate;
  private final PastedText pasted;
  private final Environment environment;
  private final EnvironmentStacks stacks;
  private final EnvironmentChecks checks;
  private final @Nullable Requirements installed;

  DoctorBuilder(Corpus corpus, DoctorRequest request, MachineProbe.Answers probed) {
    this.corpus = corpus;
    this.request = request;
    InputReader texts = NamedText.reader(request.texts(), probed);
    this.gate = new FailOn(request.failOn(), DoctorRequest.FAIL_ON);
    this.pasted = texts.pasted();
    findings.notices.addAll(Message.each(probed.notices()));
    findings.notices.addAll(Message.each(texts.notices()));
    this.environment = TargetMachine.of(texts.environment(), request, findings.notices);
    this.stacks = EnvironmentStacks.of(corpus, environment);
    this.checks = new EnvironmentChecks(stacks, findings);
    this.installed = stacks.toolkit().orElse(null);
  }

  Doctor diagnosis() {
    checks.check(corpus, pasted);
    explainToolkit();
    environment.drivers().forEach(it -> IssuePointers.ofDriver(corpus, it, findings.notices));
    Integer knownIssues =
        installed == null
            ? null
            : IssuePointers.ofToolkit(corpus, installed.release(), findings.notices);
    Audit audit = audit();
    List<Doctor.Found> found = FoundParts.rows(environment, installed);
    if ((found.isEmpty() && audit == null) || (installed != null && !installed.known())) {
      findings.withoutChecks(Verdict.UNKNOWN);
    }
    GateResult judged = judge(audit);
    return new Doctor(
        findings.verdict(),
        summary(found, audit, new StackChecks(stacks, findings).fleetRelease().orElse(null)),
        FoundParts.setup(environment, stacks.packagesOfFiles()),
        installed == null ? null : installed.release(),
        installed == null ? null : installed.releaseName(),
        List.copyOf(findings.checks),
        findings.advice(),
        findings.otherWays(),
        knownIssues,
        List.copyOf(findings.notices),
        found,
        List.copyOf(findings.unchecked),
        audit,
        judged.findings(),
        judged.shortfalls());
  }

  /** Whether a package is audited can be told without any notes. */
  private GateResult judge(@Nullable Audit audit) {
    if (audit == null) {
      return gate.judge(
          sort -> 0,
          List.of(
              Shortfall.notKnown(
                  "No toolkit, NVIDIA library or environment file was found, so no bugs were looked up.")));
    }
    List<String> bugSorts =
        DoctorRequest.FAIL_ON.stream().filter(it -> !it.equals(DoctorRequest.UNAUDITED)).toList();
    return gate.judge(
        sort -> count(audit, sort),
        audit.shortfalls().stream().map(it -> it.onlyFor(bugSorts)).toList());
  }

  private void explainToolkit() {
    findings.notices.addAll(Message.each(stacks.notices()));
    if (installed != null && !environment.compilers().isEmpty()) {
      findings.notices.addAll(Message.each(installed.remarks()));
    }
    List<String> others =
        environment.toolkits().stream()
            .skip(installed == null ? 0 : 1)
            .map(NamedVersion::version)
            .toList();
    if (!others.isEmpty()) {
      findings.notices.add(
          Message.of(
              "The text also names CUDA %s, which was not checked.", String.join(", ", others)));
    }
    environment
        .driverCeiling()
        .ifPresent(
            it ->
                findings.notices.add(
                    Message.of(
                        "The \"CUDA Version: %s\" of nvidia-smi is the driver's ceiling: the newest CUDA that it supports in full. It is not the installed toolkit, which \"nvcc --version\" tells.",
                        it)));
  }

  private @Nullable Audit audit() {
    if (installed == null
        && environment.libraries().isEmpty()
        && environment.files().isEmpty()
        && environment.unreadFiles().isEmpty()) {
      return null;
    }
    Audit audit =
        new AuditBuilder(
                corpus,
                stacks,
                TargetMachine.targets(environment),
                TargetMachine.platforms(environment, request))
            .build();
    checks.reportUnaudited(audit);
    if (environment.platform().drivers() == DriverPlatform.WINDOWS
        && stacks.libraries().hasVersionFromTorch()) {
      findings.notices.add(
          Message.of("The versions of PyTorch's libraries are those of its wheel for Linux."));
    }

    return environment.files().isEmpty()
            && audit.libraries().isEmpty()
            && audit.unaudited().isEmpty()
        ? null
        : audit;
  }

  private static long count(Audit audit, String sort) {
    return sort.equals(DoctorRequest.UNAUDITED)
        ? audit.unaudited().size()
        : audit.bugs().stream().filter(it -> it.sorts().contains(sort)).count();
  }

  private Message summary(
      List<Doctor.Found> found, @Nullable Audit audit, @Nullable FleetRelease fleet) {
    List<String> sentences = new ArrayList<>();
    if (fleet != null) {
      sentences.add(
          fleet.inWords(
              environment.unread().isEmpty()
                  ? "every machine"
                  : "every machine that was understood"));
    }
    if (installed != null) {
      String name =
          stacks.latestToolkit().isEmpty()
              ? installed.releaseName()
              : environment.toolkit().orElseThrow().version();
      sentences.add("CUDA " + name + " is installed.");
    } else if (found.isEmpty() && audit == null && findings.checks.isEmpty()) {
      return Message.of(
          "No NVIDIA driver, CUDA toolkit or host compiler was found. %s lists the releases for a GPU.",
          NextStep.of("compat").placeholder("gpu", "NAME"));
    }
    if (!findings.checks.isEmpty()) {
      sentences.add(
          fleet == null && findings.verdict() == Verdict.DOES_NOT_FIT ? 0 : sentences.size(),
          switch (findings.verdict()) {
            case FITS ->
                fleet == null || fleet.unserved().isEmpty()
                    ? "All that was checked fits."
                    : "Each GPU fits its own driver.";
            case LIMITED -> "All that was checked fits, some of it with limits.";
            case UNKNOWN -> "Whether everything fits is not known.";
            case DOES_NOT_FIT -> "Not everything fits.";
          });
    }
    if (audit != null) {
      sentences.add(audit.summary());
    } else if (installed == null && fleet == null) {
      sentences.add("No nvcc was seen, so no CUDA toolkit is known to be installed.");
    }
    return Message.of(String.join(" ", sentences));
  }
}
