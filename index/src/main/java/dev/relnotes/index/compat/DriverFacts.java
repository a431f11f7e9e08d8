package dev.relnotes.index.compat;

import dev.relnotes.corpus.compat.BuiltInFacts;
import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.compat.FactSubject;
import dev.relnotes.corpus.fact.DriverRequirement;
import dev.relnotes.corpus.fact.DriverRequirement.Role;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.compat.FactResolver.Candidate;
import dev.relnotes.index.compat.Requirements.Driver;
import dev.relnotes.index.environment.DriverPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The drivers of one release, from its stored and built-in facts. */
record DriverFacts(
    ProductHistory history,
    Release release,
    Facts stored,
    BuiltInFacts builtIn,
    FactResolver resolver) {
  /** Before this major release, a program needed at least the driver that shipped with it. */
  private static final int FIRST_WITH_MINOR_COMPATIBILITY = 11;

  /** One for each system of which anything is known. */
  List<Driver> all() {
    Claim branch = branch().orElse(null);
    return Stream.of(DriverPlatform.values()).flatMap(it -> of(it, branch).stream()).toList();
  }

  private Optional<Driver> of(DriverPlatform platform, @Nullable Claim branch) {
    Claim shipped = driver(platform, Role.SHIPPED).orElse(null);
    Claim minimum = driver(platform, Role.MINIMUM).orElse(null);
    if (minimum == null && Version.of(release.id()).number(0) < FIRST_WITH_MINOR_COMPATIBILITY) {
      minimum = shipped;
    }
    return minimum == null && shipped == null && branch == null
        ? Optional.empty()
        : Optional.of(
            new Driver(
                platform,
                minimum,
                shipped,
                branch,
                shipped == null ? earlier(platform).orElse(null) : null));
  }

  private Optional<Claim> earlier(DriverPlatform platform) {
    if (builtIn == BuiltInFacts.NONE) {
      return Optional.empty();
    }
    return history.releases().seriesOf(release).stream()
        .takeWhile(it -> !it.id().equals(release.id()))
        .flatMap(it -> BuiltInFacts.of(it).claim(platform.subject(Role.SHIPPED)).stream())
        .reduce((older, newer) -> newer);
  }

  private Optional<Claim> driver(DriverPlatform platform, Role role) {
    List<Candidate> candidates = new ArrayList<>();
    builtIn.claim(platform.subject(role)).map(Candidate::builtIn).ifPresent(candidates::add);
    for (DriverRequirement fact : stored.drivers()) {
      if (fact.role() == role
          && fact.platform().equals(platform.id())
          && Version.parse(fact.version()).isPresent()) {
        candidates.add(Candidate.stored(fact.version(), fact.basis(), fact.source()));
      }
    }
    String which = role == Role.MINIMUM ? "Oldest " : "Shipped ";
    return resolver.settle(which + platform.label() + " driver", candidates);
  }

  /** A series keeps to one branch, so its first release tells it for updates with no table row. */
  private Optional<Claim> branch() {
    Optional<Claim> fromTable =
        stored.drivers().stream()
            .filter(fact -> fact.role() == Role.BRANCH)
            .map(fact -> Candidate.stored(fact.version(), fact.basis(), fact.source()).claim())
            .findFirst();
    if (fromTable.isPresent() || builtIn == BuiltInFacts.NONE) {
      return fromTable;
    }

    Release first =
        history.releases().seriesOf(release).stream()
            .filter(it -> !it.preview())
            .findFirst()
            .orElse(release);
    return builtIn
        .claim(FactSubject.DRIVER_BRANCH)
        .or(() -> BuiltInFacts.of(first).claim(FactSubject.LINUX_SHIPPED))
        .map(it -> new Claim(String.valueOf(Version.of(it.value()).number(0)), it.source()));
  }
}
