package dev.relnotes.index.diff;

import dev.relnotes.corpus.compat.Claim;
import dev.relnotes.corpus.compat.DriverBranch;
import dev.relnotes.corpus.compat.DriverBranches;
import dev.relnotes.corpus.compat.DriverSupport;
import dev.relnotes.corpus.fact.Bundle;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.release.Availability;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.diff.Diff.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Compares two drivers by the built-in facts of their branches, which need no stored notes. */
record BranchChanges(String product, DriverBranch from, DriverBranch to) {
  private static final String CUDA = "Newest CUDA supported in full";

  private static final Set<String> DRIVERS = Set.of(Bundle.DRIVER, "unix-driver");

  /** Empty unless the product is a driver, and the move is from one known branch to another. */
  static Optional<BranchChanges> of(String product, ReleaseInterval span) {
    return DRIVERS.contains(product)
        ? branchOf(span.from())
            .flatMap(from -> branchOf(span.to()).map(to -> new BranchChanges(product, from, to)))
            .filter(move -> !move.from.equals(move.to))
        : Optional.empty();
  }

  /** The holdings, with a release for each end that is on a known branch and not on the line. */
  static Holdings withEnds(Holdings holdings, List<String> ends) {
    if (!DRIVERS.contains(holdings.product())) {
      return holdings;
    }
    ReleaseLine line = holdings.releases();
    List<Release> added =
        ends.stream()
            .filter(end -> line.matching(end).isEmpty())
            .flatMap(end -> line.identifyTyped(end).stream())
            .filter(end -> branchOf(end).filter(branch -> isOn(end, branch)).isPresent())
            .map(end -> end.id().contains(".") ? end : Release.of(end.id(), "R" + end.id(), null))
            .toList();
    Availability known = holdings.availability();
    // Such a release may have come out since the last sync, so no gate passes without its notes.
    Set<String> outstanding = new HashSet<>(known.outstanding());
    added.forEach(release -> outstanding.add(release.id()));
    return new Holdings(
        holdings.product(),
        holdings.name(),
        line.with(added),
        holdings.coverage(),
        holdings.noteCounts(),
        holdings.components(),
        new Availability(known.listed(), known.catalogued(), outstanding, known.notInMirror()));
  }

  private static Optional<DriverBranch> branchOf(Release release) {
    return DriverBranches.of(Version.of(release.id()));
  }

  /** A bare number names a branch only if it is the branch's own. */
  private static boolean isOn(Release release, DriverBranch branch) {
    return release.id().contains(".") || release.id().equals(String.valueOf(branch.number()));
  }

  List<ChangedRequirement> changes(Predicate<String> wantedTarget) {
    List<ChangedRequirement> changes = new ArrayList<>();
    changes.add(
        ChangedRequirement.of(
            new Change(
                CUDA,
                from.cuda(),
                to.cuda(),
                RequirementChanges.replacing(to.cuda(), from.cuda()),
                Version.of(to.cuda()).compareTo(Version.of(from.cuda())) < 0,
                to.source())));
    List<String> before = targets(from).stream().filter(wantedTarget).toList();
    List<String> after = targets(to).stream().filter(wantedTarget).toList();
    DriverBranches.targets().stream()
        .filter(target -> before.contains(target) != after.contains(target))
        .flatMap(target -> DriverBranches.supporting(target).stream())
        .flatMap(support -> crossedEnd(support).stream())
        .findFirst()
        .ifPresent(end -> changes.add(RequirementChanges.targets(before, after, end.source())));
    if (product.equals(Bundle.DRIVER)) {
      endOfLife().map(ChangedRequirement::of).ifPresent(changes::add);
    }
    return changes;
  }

  private Optional<Change> endOfLife() {
    Optional<Claim> before = DriverBranches.endOfLife(from);
    Optional<Claim> after = DriverBranches.endOfLife(to);
    String old = before.map(Claim::value).orElse("not known");
    String now = after.map(Claim::value).orElse("not known");
    String summary = "%s for R%d, and %s for R%d".formatted(now, to.number(), old, from.number());
    return after
        .or(() -> before)
        .map(known -> new Change("End of life", old, now, summary, false, known.source()));
  }

  /** The end of a generation's support that lies between the two branches. */
  private Optional<Claim> crossedEnd(DriverSupport support) {
    return Optional.ofNullable(support.last())
        .filter(last -> number(last) < Math.max(from.number(), to.number()))
        .or(() -> Optional.ofNullable(support.first()));
  }

  private static List<String> targets(DriverBranch branch) {
    return DriverBranches.targets().stream()
        .filter(
            target -> DriverBranches.supporting(target).filter(it -> has(it, branch)).isPresent())
        .toList();
  }

  private static boolean has(DriverSupport support, DriverBranch branch) {
    Claim first = support.first();
    Claim last = support.last();
    return (first == null || number(first) <= branch.number())
        && (last == null || branch.number() <= number(last));
  }

  private static int number(Claim branch) {
    return Version.of(branch.value()).number(0);
  }
}
