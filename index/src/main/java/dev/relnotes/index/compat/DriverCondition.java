package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.compat.DriverBranches;
import dev.relnotes.corpus.compat.KernelModules;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.compat.DriverReason.Standing;
import dev.relnotes.index.environment.DriverPlatform;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An installed driver. A newer one always fits a toolkit, so only the lower bounds matter.
 *
 * @param modules null where nothing tells
 */
public record DriverCondition(
    Version version, DriverPlatform platform, @Nullable KernelModules modules)
    implements Condition {

  /** The oldest driver that is known to run a release without limits. */
  public static Optional<Claim> lowestFor(Requirements release, DriverPlatform platform) {
    return release
        .driver(platform)
        .flatMap(
            needs ->
                Stream.of(
                        needs.shipped(),
                        branchAfter(needs.earlier()),
                        needs.branch(),
                        needs.minimum())
                    .filter(Objects::nonNull)
                    .findFirst());
  }

  private static @Nullable Claim branchAfter(@Nullable Claim driver) {
    return DriverBranches.all().stream()
        .filter(it -> driver != null && it.number() > Version.of(driver.value()).number(0))
        .findFirst()
        .map(it -> new Claim(String.valueOf(it.number()), it.source()))
        .orElse(null);
  }

  /** The number of its branch: 550 for 550.54.14 and for Windows' 551.61. */
  int branch() {
    return DriverBranches.numberOf(version);
  }

  @Override
  public Subject subject() {
    return Subject.DRIVER;
  }

  @Override
  public String given() {
    return platform.label() + " driver " + version;
  }

  @Override
  public PairFinding judge(Requirements release) {

    Requirements.Driver needs =
        release.driver(platform).orElse(new Requirements.Driver(platform, null, null, null, null));
    Function<Standing, Reason> why =
        it -> new DriverReason.ReleaseNeeds(release.releaseName(), needs, it);
    Claim full = needs.shipped() == null ? needs.branch() : needs.shipped();
    Claim minimum = needs.minimum();
    if (needs.shipped() != null && version.compareTo(Version.of(needs.shipped().value())) >= 0) {
      return judged(Verdict.FITS, why.apply(Standing.FROM_SHIPPED), needs.shipped().source());
    }
    if (minimum == null) {
      return unknown(why.apply(Standing.NO_MINIMUM));
    }
    if (version.compareTo(Version.of(minimum.value())) < 0) {

      return isOlderThan(minimum)
          ? judged(Verdict.DOES_NOT_FIT, why.apply(Standing.BELOW_MINIMUM), minimum.source())
          : judged(Verdict.UNKNOWN, why.apply(Standing.CUT_SHORT), minimum.source());
    }
    Claim earlier = needs.earlier();
    if (earlier != null
        && version.numbers().size() > 1
        && branch() == DriverBranches.numberOf(Version.of(earlier.value()))) {
      return limited(
          Workaround.MINOR_VERSION_COMPATIBILITY,
          why.apply(Standing.ON_EARLIER_BRANCH),
          earlier.source());
    }
    if (full != null && !isOlderThan(full)) {
      return judged(Verdict.FITS, why.apply(Standing.FROM_BRANCH), full.source());
    }
    return limited(
        Workaround.MINOR_VERSION_COMPATIBILITY, why.apply(Standing.FROM_MINIMUM), minimum.source());
  }

  /** A bare "550" is not older than 550.54.14 or 551.61: it may be any driver of that branch. */
  private boolean isOlderThan(Claim bound) {
    Version other = Version.of(bound.value());
    boolean ofItsBranch =
        version.numbers().size() == 1 && version.number(0) == DriverBranches.numberOf(other);
    return version.compareTo(other) < 0 && !other.startsWith(version) && !ofItsBranch;
  }
}
