package dev.relnotes.index.ask;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.errors.ErrorOrigins;
import dev.relnotes.index.issues.Gaps;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Names the notes that could hold the answer and are not stored: those from the user's release on.
 */
final class MissingNotes {
  private MissingNotes() {}

  static List<Message> of(Problem problem, List<String> components) {
    if (components.contains(ErrorOrigins.PROGRAM)) {
      return List.of(
          Message.of(
              "The program or its framework raised this error itself, so start from its words."));
    }
    Optional<String> driver = FailingComponents.driver(problem, components);
    List<String> named =
        Stream.concat(driver.stream(), components.stream())
            .filter(
                id -> problem.corpus().products().stream().anyMatch(it -> it.product().equals(id)))
            .filter(id -> !id.endsWith("-patch"))
            .toList();
    Holdings holdings =
        problem.corpus().holdings(named.isEmpty() ? Corpus.DEFAULT_PRODUCT : named.get(0));
    if (!holdings.hasNotes()) {
      return List.of(Gaps.noNotes(holdings));
    }
    if (driver.isPresent()
        && Gaps.overall(holdings).isEmpty()
        && isDriverNewerThan(problem, holdings)) {
      return List.of(
          Message.of(
              "A fix would be in the notes of a later %s than yours, and none of those is stored.",
              holdings.name()));
    }
    Optional<Version> running = named.isEmpty() ? problem.runtime() : Optional.empty();
    if (running.isEmpty()) {
      return Gaps.overall(holdings).stream().toList();
    }
    List<Release> later =
        holdings.releases().all().stream()
            .filter(it -> !it.preview() && Version.of(it.id()).compareTo(running.get()) >= 0)
            .toList();
    return Gaps.fetching(Gaps.among(later, holdings), holdings).stream()
        .map(
            step ->
                Message.of(
                    "A fix would be in the notes from CUDA %s on, which are not all stored. %s",
                    running.get().series(), step))
        .toList();
  }

  private static boolean isDriverNewerThan(Problem problem, Holdings holdings) {
    return problem
        .environment()
        .driver()
        .flatMap(Version::parse)
        .filter(
            driver ->
                holdings.releases().all().stream()
                    .flatMap(it -> Version.parse(it.id()).stream())
                    .allMatch(it -> it.compareTo(driver) <= 0))
        .isPresent();
  }
}
