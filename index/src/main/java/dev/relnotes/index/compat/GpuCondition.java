package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.compat.KernelModules;
import dev.relnotes.corpus.compat.ModelDrivers;
import dev.relnotes.corpus.compat.TargetToolkits;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.corpus.vocabulary.Gpus;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.options.Options;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A GPU, or all those of an architecture.
 *
 * @param product its name in the vocabulary, whatever the user's spelling
 * @param drivers the system whose drivers it gets
 * @param listedBy for a model with a first driver of its own, one that a tool shows it running on
 */
public record GpuCondition(
    String name,
    List<String> targets,
    String product,
    DriverPlatform drivers,
    @Nullable String listedBy)
    implements Condition {
  /** A target such as {@code sm_70}, on Linux. */
  public static GpuCondition ofTarget(String target) {
    return new GpuCondition(target, List.of(target), target, DriverPlatform.LINUX, null);
  }

  /** Refuses what is no known product, architecture or target. */
  public static GpuCondition parse(String typed) {
    return of(Options.gpu(typed), DriverPlatform.LINUX);
  }

  static GpuCondition of(Environment.NamedGpu gpu, DriverPlatform drivers) {
    return new GpuCondition(
        gpu.name(),
        gpu.targets(),
        gpu.product(),
        drivers,
        gpu.listed() && ModelDrivers.of(gpu.product()).isPresent() ? gpu.driver() : null);
  }

  /** The first driver of its model, or else of its generation. */
  public Optional<Claim> firstDriver() {
    return GpuDriverCheck.first(this);
  }

  boolean hasGrace() {
    return Gpus.builtIn().hasGrace(product);
  }

  /** The kind of kernel modules that every model which it may be needs. */
  Optional<KernelModules> modules() {
    List<Optional<KernelModules>> each =
        desktopTargets().stream()
            .map(it -> KernelModules.onlyFor(GpuRoute.number(it), hasGrace()))
            .distinct()
            .toList();
    return each.size() == 1 && drivers == DriverPlatform.LINUX ? each.get(0) : Optional.empty();
  }

  /** Whether it is a target such as {@code sm_90a}. */
  private boolean hasSuffix() {
    return name.startsWith("sm_") && (name.endsWith("a") || name.endsWith("f"));
  }

  /** Whether it is a Jetson or DRIVE chip, whose driver comes with its system. */
  public boolean isTegra() {
    return desktopTargets().isEmpty();
  }

  List<String> desktopTargets() {
    return targets.stream()
        .map(it -> "sm_" + GpuRoute.number(it))
        .filter(it -> !Gpus.builtIn().isTegra(it))
        .toList();
  }

  @Override
  public Subject subject() {
    return Subject.GPU;
  }

  @Override
  public String given() {
    return targets.equals(List.of(name)) || hasSuffix()
        ? name
        : name + " (" + String.join(", ", targets) + ")";
  }

  @Override
  public PairFinding judge(Requirements release) {
    PairFinding plain = byItsTargets(release);
    if (!hasSuffix()) {
      return plain;
    }
    TargetToolkits own = TargetToolkits.of(name).orElse(null);
    if (own == null) {
      return unknown(new ToolkitReason.TargetNotKnown(name));
    }
    Version toolkit = Version.of(release.release());
    Reason reason = new ToolkitReason.OfTarget(own, own.startsAfter(toolkit), false);
    if (!own.contains(toolkit)) {
      return judged(Verdict.DOES_NOT_FIT, reason, own.source());
    }
    return plain.verdict() == Verdict.FITS ? judged(Verdict.FITS, reason, own.source()) : plain;
  }

  /** Whether the release runs on it: nvcc goes on building for a Jetson that JetPack has left. */
  PairFinding runs(Requirements release) {
    Version toolkit = Version.of(release.release());
    List<TargetToolkits> known =
        targets.stream().flatMap(it -> TargetToolkits.of(it).stream()).toList();
    if (!isTegra() || known.isEmpty() || known.stream().anyMatch(it -> it.contains(toolkit))) {
      return judge(release);
    }
    TargetToolkits own = known.get(0);
    return judged(
        Verdict.DOES_NOT_FIT,
        new ToolkitReason.OfTarget(own, own.startsAfter(toolkit), true),
        own.source());
  }

  private PairFinding byItsTargets(Requirements release) {
    String cuda = release.releaseName();
    Requirements.Targets known = release.gpus();
    Claim oldest = release.oldestTarget();
    if (oldest != null
        && targets.stream().allMatch(it -> GpuRoute.number(it) < GpuRoute.number(oldest.value()))) {
      Reason reason = new ToolkitReason.BelowOldestTarget(cuda, targets, oldest.value());
      return judged(Verdict.DOES_NOT_FIT, reason, oldest.source());
    }
    if (known == null) {
      return unknown(new ToolkitReason.Routes(cuda, List.of()));
    }
    List<GpuRoute> routes = targets.stream().map(it -> GpuRoute.to(it, known.targets())).toList();
    List<GpuSupport> supports = routes.stream().map(GpuRoute::support).distinct().sorted().toList();
    Reason reason = new ToolkitReason.Routes(cuda, routes);
    GpuSupport best = supports.get(0);
    if (supports.contains(GpuSupport.NONE)) {
      return judged(Verdict.UNKNOWN, new Reason.DependsOnModel(List.of(reason)), known.source());
    }
    return best == GpuSupport.NATIVE
        ? judged(Verdict.FITS, reason, known.source())
        : limited(
            best == GpuSupport.BINARY ? Workaround.COMPATIBLE_BINARY : Workaround.PTX,
            reason,
            known.source());
  }
}
