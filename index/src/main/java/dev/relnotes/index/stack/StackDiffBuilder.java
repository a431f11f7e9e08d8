package dev.relnotes.index.stack;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.note.Tag;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.index.audit.KnownBug;
import dev.relnotes.index.compat.Check;
import dev.relnotes.index.compat.Verdict;
import dev.relnotes.index.diff.Diff;
import dev.relnotes.index.diff.FailOnGate;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.Platform;
import dev.relnotes.index.environment.options.Options;
import dev.relnotes.index.gate.GateResult;
import dev.relnotes.index.gate.NeededNotes;
import dev.relnotes.index.gate.Shortfall;
import dev.relnotes.index.stack.Move.Direction;
import dev.relnotes.index.stack.StackDiff.Detail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works one {@link StackDiff} out. */
final class StackDiffBuilder {
  private final Corpus corpus;
  private final StackRequest request;
  private final FailOnGate gate;

  StackDiffBuilder(Corpus corpus, StackRequest request) {
    this.corpus = corpus;
    this.request = request;
    this.gate = new FailOnGate(request.failOn());
  }

  StackDiff build() {
    StackEnd from = request.from();
    StackEnd to = request.to();
    if (from == null || to == null) {
      MoveCollector found = collector(request.onFleet(Environment.EMPTY));
      ProductMoves products = new ProductMoves(corpus, request, found);
      return report(products.title(), found, products.fit(), List.of(), List.of());
    }
    StackContents before = StackContents.read(corpus, from, "the old stack", request);
    StackContents after = StackContents.read(corpus, to, "the new stack", request);
    MoveCollector found = collector(after.onFleet().environment());
    EnvironmentMoves moves = new EnvironmentMoves(corpus, before, after, found);
    found.doubts.addAll(moves.shortfallsOfAdded());
    return report(
        from.label().equals(to.label())
            ? "Changes in " + to.label()
            : from.label() + " to " + to.label(),
        found,
        FleetFit.ofEnvironment(corpus, after),
        moves.stricter(),
        moves.bugsOfAdded());
  }

  /** Notes that name only other GPUs or systems than the fleet's are left out. */
  private MoveCollector collector(Environment fleet) {
    NoteFilter given = request.filter();
    List<String> gpus = new ArrayList<>(given.architectures());
    if (fleet.gpus().stream().noneMatch(it -> it.targets().isEmpty())) {
      gpus.addAll(fleet.targets());
    }
    List<String> platforms = new ArrayList<>(given.platforms());
    if (request.platform() != null) {
      if (Options.namesASystem(request.platform())) {
        platforms.add(fleet.platform().os().name().toLowerCase(Locale.ROOT));
      }
      if (fleet.platform().processor() != null) {
        platforms.add(
            fleet.platform().processor() == Platform.Processor.ARM64 ? "arm64" : "x86-64");
      }
    } else if (fleet.platform().container()) {
      platforms.add("linux");
    } else if (request.driver() != null) {
      DriverPlatform.ofDriver(Options.driver(request.driver()))
          .filter(DriverPlatform.LINUX::equals)
          .ifPresent(it -> platforms.add(it.id()));
    }
    return new MoveCollector(
        corpus, given.withProducts(List.of()).withReleases(List.of()).withMachine(platforms, gpus));
  }

  private StackDiff report(
      String title,
      MoveCollector found,
      FleetFit fit,
      List<Diff.Change> stricter,
      List<KnownBug> bugsOfAdded) {
    List<Move> moves = Move.merged(found.moves);
    List<Detail> details = found.details();
    List<Diff> diffs = details.stream().map(Detail::diff).toList();
    List<Shortfall> lacking = new ArrayList<>(found.doubts);
    lacking.addAll(lackingNotes(diffs));
    for (Diff diff : diffs) {
      List<Shortfall> toldAlready = lackingNotes(List.of(diff));
      diff.shortfalls().stream().filter(it -> !toldAlready.contains(it)).forEach(lacking::add);
    }
    GateResult judged =
        gate.judge(
            diffs,
            sort ->
                (sort.equals(Tag.REQUIREMENT.id()) ? stricter.size() : 0)
                    + bugsOfAdded.stream().filter(it -> it.sorts().contains(sort)).count(),
            lacking);
    lacking.removeIf(it -> !it.sorts().isEmpty());

    boolean toolkit =
        details.stream()
            .anyMatch(
                it ->
                    it.libraries().isEmpty() && it.diff().product().equals(Corpus.DEFAULT_PRODUCT));
    return new StackDiff(
        title,
        summary(moves, fit, lacking),
        moves,
        fit,
        Highlights.of(
            details,
            toolkit || request.from() == null,
            toolkit ? List.of() : stricter,
            bugsOfAdded),
        details,
        notices(found, lacking, !details.isEmpty()),
        judged.findings(),
        judged.shortfalls());
  }

  /** Told once for each product, over all the releases that its libraries cross. */
  private List<Shortfall> lackingNotes(List<Diff> diffs) {
    Map<String, List<Release>> ends = new LinkedHashMap<>();
    diffs.forEach(
        it ->
            ends.computeIfAbsent(it.product(), unused -> new ArrayList<>())
                .addAll(List.of(it.from(), it.to())));
    List<Shortfall> lacking = new ArrayList<>();
    ends.forEach(
        (product, releases) -> {
          Holdings holdings = corpus.holdings(product);
          Comparator<Release> order =
              Comparator.comparing(Release::id, holdings.releases()::compare);
          lacking.addAll(
              new NeededNotes(holdings)
                  .between(Collections.min(releases, order), Collections.max(releases, order)));
        });
    return lacking;
  }

  private List<Message> notices(MoveCollector found, List<Shortfall> lacking, boolean hasNotes) {
    Set<Message> notices = new LinkedHashSet<>();
    lacking.forEach(it -> notices.add(Message.of(it.sentence())));
    Shortfall.syncCommand(lacking)
        .ifPresent(it -> notices.add(Message.of("%s fetches the missing notes.", it)));
    notices.addAll(found.notices);
    if (request.filter().narrowsWithinProducts()) {
      notices.add(Message.of("Only the notes that pass the filters are shown."));
    }
    if (hasNotes && found.isForSomeMachines()) {
      notices.add(Message.of("Notes that name only other GPUs or systems are left out."));
    }
    return List.copyOf(notices);
  }

  private static Message summary(List<Move> moves, FleetFit fit, List<Shortfall> lacking) {
    List<String> sentences = new ArrayList<>();
    if (fit.verdict() == Verdict.DOES_NOT_FIT) {
      sentences.add(
          fit.checks().stream()
              .filter(it -> it.verdict() == Verdict.DOES_NOT_FIT)
              .map(Check::pair)
              .distinct()
              .limit(3)
              .collect(Collectors.joining("; ", "The new stack does not fit: ", ".")));
    } else if (fit.fleetKnown()) {
      sentences.add(
          switch (fit.verdict()) {
            case FITS -> "All that was checked of the new stack fits the fleet.";
            case LIMITED -> "All that was checked of the new stack fits the fleet, with limits.";
            default -> "Whether the new stack fits the fleet is not known.";
          });
    }
    boolean partial = lacking.stream().anyMatch(it -> it.cause() != Shortfall.Cause.UNPUBLISHED);
    sentences.add(counted(moves, partial));
    if (partial && !moves.isEmpty()) {
      sentences.add("Some versions or notes are missing, so this report may be incomplete.");
    }
    return Message.of(String.join(" ", sentences));
  }

  private static String counted(List<Move> moves, boolean partial) {
    if (moves.isEmpty()) {
      return partial
          ? "Which NVIDIA libraries move is not known."
          : "Neither end names an NVIDIA library, or a package or image that is known to run one.";
    }
    List<String> counts = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      long count = moves.stream().filter(it -> it.direction() == direction).count();
      if (count > 0 && direction != Direction.SAME) {
        counts.add(count + " " + direction.label());
      }
    }
    String unchanged = "No NVIDIA library changes its version.";
    if (counts.isEmpty()) {
      return unchanged;
    }
    return "What moves: "
        + String.join(", ", counts)
        + "."
        + (!partial && onlyCarriersMove(moves) ? " " + unchanged : "");
  }

  /** As in a patch release of a framework that pins the same libraries. */
  private static boolean onlyCarriersMove(List<Move> moves) {
    List<String> carriers = moves.stream().flatMap(it -> it.through().stream()).toList();
    return moves.stream()
        .allMatch(it -> it.direction() == Direction.SAME || carriers.contains(it.id()));
  }
}
