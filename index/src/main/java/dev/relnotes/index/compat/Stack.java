package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.BuildPlatform;
import dev.relnotes.index.environment.DriverPlatform;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that must work together on a machine, or on a fleet of machines with one driver.
 *
 * @param toolkit null where none is installed, or it is not known
 * @param parts any number of GPUs, compilers and libraries, and at most one driver
 */
public record Stack(@Nullable Requirements toolkit, List<Condition> parts) {
  public Stack {
    parts = parts.stream().distinct().toList();
    if (parts.stream().filter(DriverCondition.class::isInstance).count() > 1) {
      throw new IllegalArgumentException("a stack has one driver: " + parts);
    }
  }

  public List<GpuCondition> gpus() {
    return all(GpuCondition.class);
  }

  public Optional<DriverCondition> driver() {
    return all(DriverCondition.class).stream().findFirst();
  }

  /** The system whose drivers it has, or would get. */
  public DriverPlatform drivers() {
    boolean windows =
        gpus().stream().anyMatch(it -> it.drivers() == DriverPlatform.WINDOWS)
            || packages().stream().anyMatch(it -> it.platform() == BuildPlatform.WINDOWS_X86_64);
    return driver()
        .map(DriverCondition::platform)
        .orElse(windows ? DriverPlatform.WINDOWS : DriverPlatform.LINUX);
  }

  /** Present where the facts do not cover its platform. */
  Optional<PlatformCondition> uncovered() {
    return platform().filter(it -> !it.platform().isCovered());
  }

  /** Present where it is none of the usual ones on x86-64. */
  public Optional<PlatformCondition> platform() {
    return all(PlatformCondition.class).stream().findFirst();
  }

  /** The same on an Arm server, unless it has a platform of its own. */
  public Stack onArm() {
    Condition arm = platform().orElse(new PlatformCondition(BuildPlatform.LINUX_ARM64));
    return new Stack(toolkit, Stream.concat(parts.stream(), Stream.of(arm)).toList());
  }

  /** The parts without an Arm processor, which only narrows what is said of the others. */
  public List<Condition> ownParts() {
    return without(platform().filter(it -> it.platform().isCovered()).stream().toList()).parts;
  }

  /** The same, with the builds of its packages for a platform. */
  public Stack withBuildsFor(BuildPlatform platform) {
    return new Stack(
        toolkit,
        parts.stream()
            .map(it -> it instanceof PackageCondition own ? own.on(platform) : it)
            .toList());
  }

  public List<PackageCondition> packages() {
    return all(PackageCondition.class);
  }

  Optional<ImageCondition> image() {
    return all(ImageCondition.class).stream().findFirst();
  }

  public Stack withoutImage() {
    return without(image().stream().toList());
  }

  public List<CompanionCondition> companions() {
    return all(CompanionCondition.class);
  }

  public Optional<PackageCondition> torch() {
    return packages().stream().filter(it -> it.id().equals("torch")).findFirst();
  }

  boolean runsIn(ImageCondition.Kind kind) {
    return image().filter(it -> it.kind() == kind).isPresent();
  }

  /** The compilers and the toolkit's own components, which concern the toolkit alone. */
  List<Condition> toolkitParts() {
    return parts.stream()
        .filter(
            it ->
                it instanceof CompilerCondition
                    || it instanceof MsvcCondition
                    || it instanceof LibraryCondition)
        .toList();
  }

  /** Whether every GPU is a Tegra chip, whose driver comes with JetPack. */
  public boolean isTegra() {
    return !gpus().isEmpty() && gpus().stream().allMatch(GpuCondition::isTegra);
  }

  Stack on(@Nullable Requirements other) {
    Stack moved = new Stack(other, parts);
    return other == null
        ? moved
        : image().map(it -> moved.replacing(it, it.on(other))).orElse(moved);
  }

  Stack replacing(Condition part, Condition other) {
    return new Stack(toolkit, parts.stream().map(it -> it.equals(part) ? other : it).toList());
  }

  Stack without(Collection<? extends Condition> some) {
    return new Stack(toolkit, parts.stream().filter(it -> !some.contains(it)).toList());
  }

  private <T extends Condition> List<T> all(Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (Condition part : parts) {
      if (kind.isInstance(part)) {
        found.add(kind.cast(part));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** The same in an image that starts whatever its driver. */
  public Stack withoutDriverCheck() {
    return image()
        .map(it -> replacing(it, new ImageCondition(it.reference(), it.cuda(), it.kind(), false)))
        .orElse(this);
  }
}
