package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.Citation;
import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.corpus.release.VersionRange;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.HostCompiler;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a release needs and ships, from its stored tables and manifests and from the built-in facts.
 * What is not known is null or left out.
 *
 * @param drivers one for each system of which anything is known
 * @param oldestTarget the lowest GPU target, which may be known where their set is not
 * @param details facts that get no verdict: other compilers, C++ standards, an old Thrust
 * @param disagreements the values that sources give and that were not preferred
 */
public record Requirements(
    String product,
    String release,
    String releaseName,
    @Nullable String date,
    List<Driver> drivers,
    @Nullable Targets gpus,
    @Nullable Claim oldestTarget,
    List<Compiler> compilers,
    List<Detail> details,
    List<Component> components,
    List<Disagreement> disagreements,
    List<String> remarks) {

  /**
   * The two driver answers for one system.
   *
   * @param minimum the oldest driver that runs the release at all
   * @param shipped the driver that came with it
   * @param branch the first branch with every feature of its series, such as {@code 550}
   * @param earlier where {@code shipped} is not known, the driver of an earlier update of its
   *     series
   */
  public record Driver(
      DriverPlatform platform,
      @Nullable Claim minimum,
      @Nullable Claim shipped,
      @Nullable Claim branch,
      @Nullable Claim earlier) {}

  /** The set of GPUs that nvcc builds for, as {@code sm_75}, lowest first. */
  public record Targets(List<String> targets, Citation source) {}

  /** The supported versions of a host compiler. Those of MSVC are values of {@code _MSC_VER}. */
  public record Compiler(HostCompiler name, @Nullable Claim oldest, Claim newest) {
    /** From 0 where no oldest version is known. */
    public VersionRange versions() {
      return new VersionRange(
          Version.of(oldest == null ? "0" : oldest.value()), Version.of(newest.value()));
    }

    /** The range with the compiler's name, as "gcc 6 to 13". */
    public String inWords() {
      return name == HostCompiler.MSVC ? range() : name.label() + " " + range();
    }

    /** For MSVC, the newest that it takes, as "Visual Studio 2022 17.9". */
    public String newestVisualStudio() {
      return MsvcVersions.name(MsvcCondition.parse(newest.value()).version());
    }

    /** Such as "6 to 13", or "Visual Studio 2017 to 2022 (_MSC_VER 1910 to 1949)". */
    public String range() {
      if (oldest == null) {
        return "up to " + newest.value();
      }
      return name == HostCompiler.MSVC
          ? MsvcVersions.inWords(versions())
          : oldest.value() + " to " + newest.value();
    }
  }

  /** A fact in words. */
  public record Detail(String name, String value, Citation source) {}

  /**
   * A separately versioned part of the release.
   *
   * @param files its shared library's names on Linux and on Windows, where they are known
   */
  public record Component(
      String id, String name, String version, Citation source, List<String> files) {}

  /** Two sources' values for one thing, and why the first is preferred. */
  public record Disagreement(String subject, Claim preferred, Claim other, String reason) {}

  /** The requirements of a CUDA release. */
  public static Requirements of(Corpus corpus, Release release) {
    return of(corpus, Corpus.DEFAULT_PRODUCT, release);
  }

  /** Those of any product's release. Only CUDA has built-in facts. */
  public static Requirements of(Corpus corpus, String product, Release release) {
    Requirements known =
        product.equals(Corpus.DEFAULT_PRODUCT) ? ToolkitTable.of(corpus).get(release.id()) : null;
    return known != null
        ? known
        : new RequirementsBuilder(corpus.history(product), release).requirements();
  }

  public Optional<Driver> driver(DriverPlatform platform) {
    return drivers.stream().filter(driver -> driver.platform == platform).findFirst();
  }

  public Optional<Compiler> compiler(HostCompiler name) {
    return compilers.stream().filter(compiler -> compiler.name == name).findFirst();
  }

  public Optional<Component> component(String id) {
    for (Component component : components) {
      if (component.id.equals(id)) {
        return Optional.of(component);
      }
    }
    return Optional.empty();
  }

  /** Whether nvcc is known to have this target, such as {@code sm_70}. */
  public boolean buildsFor(String target) {
    return gpus != null && gpus.targets.contains(target);
  }

  /** Whether any fact at all is known. */
  public boolean known() {
    return gpus != null
        || !(drivers.isEmpty() && compilers.isEmpty() && details.isEmpty() && components.isEmpty());
  }

  /** Spares a set of stacks the hashing of every table. */
  @Override
  public int hashCode() {
    return release.hashCode();
  }

  /** The same without the other system's drivers. */
  Requirements onlyFor(DriverPlatform platform) {
    return new Requirements(
        product,
        release,
        releaseName,
        date,
        drivers.stream().filter(it -> it.platform() == platform).toList(),
        gpus,
        oldestTarget,
        compilers,
        details,
        components,
        disagreements,
        remarks);
  }
}
