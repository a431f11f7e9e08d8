package dev.relnotes.index.ask;

import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NextStep;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Tag;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.index.ask.match.NoteMatch;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where no cause is known, the faults that could hold it. None of them is an answer.
 *
 * @param summary what the list holds, and the command that prints all such notes
 * @param notes faults of the failing component that the user's version, GPU and system do not rule
 *     out, the closest in words first
 */
public record Shortlist(Message summary, List<Note> notes) {
  private static final int MOST_NOTES = 10;

  /** By the vocabulary's name of a symptom. */
  private static final Map<String, Tag> TAGS =
      Map.of(
          "hang", Tag.HANG,
          "crash", Tag.CRASH,
          "illegal memory access", Tag.CRASH,
          "wrong results", Tag.WRONG_RESULTS,
          "slow", Tag.PERFORMANCE);

  public Shortlist {
    notes = List.copyOf(notes);
  }

  /**
   * Of the product with the closest fault, or else of the driver where the case is of that. Empty
   * where no component is known, or it has no fault.
   */
  static Optional<Shortlist> of(
      Problem problem, NoteExplainer.NoteSearch search, CaseFilter filter) {
    if (search.components().isEmpty() || search.matches().isEmpty()) {
      return FailingComponents.driver(problem, search.components())
          .flatMap(it -> of(problem, search, filter, it, List.of()));
    }
    Note closest = search.matches().get(0).note();
    String product = closest.product();
    List<String> parts =
        search.components().contains(product)
            ? List.of()
            : closest.components().stream().filter(search.components()::contains).toList();
    return of(problem, search, filter, product, parts);
  }

  private static Optional<Shortlist> of(
      Problem problem,
      NoteExplainer.NoteSearch search,
      CaseFilter filter,
      String product,
      List<String> parts) {
    List<Note> candidates =
        Stream.concat(
                search.matches().stream().map(NoteMatch::note),
                problem.corpus().history(product).notes().stream())
            .filter(it -> CaseFilter.isFault(it) && it.product().equals(product))
            .filter(it -> parts.isEmpty() || !Collections.disjoint(parts, it.components()))
            .toList();
    Optional<Note> closest = candidates.stream().filter(filter::admits).findFirst();
    if (closest.isEmpty()) {
      return Optional.empty();
    }
    Optional<Tag> tag =
        search.terms().symptoms().stream()
            .flatMap(it -> Stream.ofNullable(TAGS.get(it)))
            .filter(
                it ->
                    candidates.stream()
                        .anyMatch(note -> note.tags().contains(it) && filter.admits(note)))
            .findFirst();
    Set<String> seen = new HashSet<>();
    List<Note> notes =
        candidates.stream()
            .filter(it -> tag.isEmpty() || it.tags().contains(tag.get()))
            .filter(it -> seen.add(it.id()) && filter.admits(it))
            .limit(MOST_NOTES)
            .toList();
    ReleaseLine line = problem.corpus().holdings(product).releases();
    Optional<Release> running = filter.releaseOf(closest.get());
    NextStep command =
        NextStep.of("search")
            .option("product", product)
            .options("component", parts)
            .option("kind", "fix,known-issue")
            .options("tag", tag.map(Tag::id).stream().toList())
            .options(
                "release",
                running
                    .map(it -> it.id() + ".." + line.all().get(line.all().size() - 1).id())
                    .stream()
                    .toList());
    String name =
        parts.isEmpty() ? problem.nameOf(product) : Components.builtIn().name(parts.get(0));
    Message summary =
        Message.of(
            "The cause could be among the fixes and known issues of %s%s%s. %s lists them.",
            name,
            tag.map(it -> " that are tagged " + it.id()).orElse(""),
            running
                .map(it -> ", from " + problem.nameOf(product) + " " + it.name() + " on")
                .orElse(""),
            command);
    return Optional.of(new Shortlist(summary, notes));
  }
}
