package dev.relnotes.index.diff;

import dev.relnotes.corpus.api.ApiChange;
import dev.relnotes.corpus.api.ApiEvent;
import dev.relnotes.corpus.api.ApiLibrary;
import dev.relnotes.corpus.api.ApiName;
import dev.relnotes.corpus.api.ApiTable;
import dev.relnotes.corpus.api.ChangeGroup;
import dev.relnotes.corpus.api.Dating;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.note.NameStatement;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.index.diff.LibraryChanges.Effect;
import dev.relnotes.index.diff.LibraryChanges.Evidence;
import dev.relnotes.index.diff.LibraryChanges.NameChange;
import dev.relnotes.index.names.CrossedEvent;
import dev.relnotes.index.names.NameEvent;
import dev.relnotes.index.names.NameHistories;
import dev.relnotes.index.names.NameHistory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects from the names' histories what a move crosses, and words it by library. */
final class ApiComparison {
  private final ApiTable table = ApiTable.builtIn();
  private final ReleaseInterval span;
  private final Map<Subject, CrossedEvent> crossed = new LinkedHashMap<>();
  private final Map<String, List<NameChange>> byLibrary = new LinkedHashMap<>();

  /** By the one name that is worked out, all those of its group of which only the headers tell. */
  private final Map<String, List<String>> represented = new HashMap<>();

  private record Subject(String name, Effect effect) {}

  private ApiComparison(ReleaseInterval span) {
    this.span = span;
    table.libraries().forEach(library -> byLibrary.put(library.id(), new ArrayList<>()));
  }

  /**
   * None for a product that the API table lacks.
   *
   * @param notes those of the span
   * @param wanted tests a library's id
   */
  static List<LibraryChanges> of(
      Corpus corpus,
      String product,
      ReleaseInterval span,
      List<Note> notes,
      Predicate<String> wanted) {
    if (librariesOf(product).isEmpty() || span.from().equals(span.to())) {
      return List.of();
    }
    ApiComparison comparison = new ApiComparison(span);
    NameHistories names = new NameHistories(corpus);
    Version from = version(span.lower());
    Version to = version(span.higher());
    List<ApiChange> changes = new ArrayList<>();
    for (ChangeGroup group : comparison.table.changes(product, from, to)) {
      if (wanted.test(group.example().library())) {
        changes.addAll(comparison.distinctChanges(group, names));
      }
    }
    for (CrossedEvent it : CrossedEvent.among(changes, names, product, from, to, step -> true)) {
      Effect effect = comparison.effectOf(it.event().step());
      // Another version of a function with the same parameters changes no source.
      if (effect != null && !it.event().keepsParameters() && !it.history().name().endsWith("*")) {
        comparison.crossed.put(new Subject(it.history().name(), effect), it);
      }
    }
    if (!span.isDowngrade()) {
      notes.forEach(note -> comparison.select(note, names));
    }
    comparison.crossed.forEach(comparison::add);
    return comparison.byLibrary.entrySet().stream()
        .filter(it -> wanted.test(it.getKey()) && !it.getValue().isEmpty())
        .map(it -> LibraryChanges.of(it.getKey(), comparison.nameOf(it.getKey()), it.getValue()))
        .toList();
  }

  /** Says for which end of the move no headers were sampled, so that the counts may be short. */
  static Optional<String> unsampled(String product, ReleaseInterval span) {
    List<ApiLibrary> libraries = librariesOf(product);
    List<String> ends =
        Stream.of(span.lower(), span.higher())
            .filter(end -> libraries.stream().noneMatch(it -> it.hasHeadersOf(version(end))))
            .map(Release::name)
            .toList();
    return libraries.isEmpty() || ends.isEmpty() || span.from().series().equals(span.to().series())
        ? Optional.empty()
        : Optional.of(
            "The API table has no headers of %s, so some API changes may be missing or in doubt."
                .formatted(String.join(" or ", ends)));
  }

  static List<ApiLibrary> librariesOf(String product) {
    return ApiTable.builtIn().libraries().stream()
        .filter(it -> it.product().equals(product))
        .toList();
  }

  private static Version version(Release release) {
    return Version.of(release.id());
  }

  private String nameOf(String library) {
    return table.libraries().stream()
        .filter(it -> it.id().equals(library))
        .map(ApiLibrary::name)
        .findFirst()
        .orElseGet(
            () -> library.equals(Note.GENERAL) ? "Others" : Components.builtIn().name(library));
  }

  private void select(Note note, NameHistories names) {
    for (NameStatement statement : note.statements()) {
      ApiEvent.Step step =
          switch (statement.change()) {
            case REMOVED -> ApiEvent.Step.REMOVED;
            case PARAMETERS_CHANGED -> ApiEvent.Step.CHANGED;
            case DEPRECATED -> ApiEvent.Step.DEPRECATED;
            default -> null;
          };
      Effect effect = step == null ? null : effectOf(step);
      if (step == null || effect == null || statement.type() != NameStatement.Type.SYMBOL) {
        continue;
      }
      for (NameHistory name : names.meantBy(statement.name(), note)) {
        // What came only within the move is in no code that makes it.
        boolean listed =
            name.entry() == null
                ? isApiName(name.name(), note)
                : name.entry().at(version(span.lower())) != ApiName.Presence.NOT_YET
                    && names.toldOf(name.entry()).test(name.name());
        name.toldBy(note, step)
            .filter(it -> listed && !isShownElsewhere(it))
            .ifPresent(
                it ->
                    crossed.putIfAbsent(
                        new Subject(name.name(), effect), new CrossedEvent(name, it, true)));
      }
    }
  }

  /** A note may remove what the headers show to go only after the move, or to have gone before. */
  private boolean isShownElsewhere(NameEvent event) {
    Dating dating = event.date().dating();
    return event.step() == ApiEvent.Step.REMOVED
        && event.shown() != null
        && (dating.isAheadOf(version(span.higher())) || dating.isDoneAt(version(span.lower())));
  }

  /** Options, tools and families such as {@code cusparse<t>gemmi} are no entries of their own. */
  private static boolean isApiName(String name, Note note) {
    return !BreakageArea.isTool(note.component())
        && Components.builtIn().find(name).isEmpty()
        && Character.isLetter(name.charAt(0))
        && name.chars().noneMatch(c -> "<[{*-".indexOf(c) >= 0);
  }

  private @Nullable Effect effectOf(ApiEvent.Step step) {
    boolean down = span.isDowngrade();
    return switch (step) {
      case ADDED -> down ? Effect.REMOVED : Effect.ADDED;
      case REMOVED -> down ? Effect.ADDED : Effect.REMOVED;
      case CHANGED -> Effect.CHANGED;
      case MOVED -> Effect.MOVED;
      case DEPRECATED -> down ? null : Effect.DEPRECATED;
    };
  }

  /** Names of which only the headers tell have the same history, so one stands for them all. */
  private List<ApiChange> distinctChanges(ChangeGroup group, NameHistories names) {
    List<ApiChange> changes = new ArrayList<>();
    NameHistories.GroupNames split = names.namesOf(group);
    split.told().forEach(name -> changes.addAll(group.changesOf(name)));
    List<String> alike = split.alike();
    if (!alike.isEmpty()) {
      represented.put(alike.get(0), alike);
      changes.addAll(group.changesOf(alike.get(0)));
    }
    return changes;
  }

  private void add(Subject subject, CrossedEvent change) {
    NameHistory name = change.history();
    NameEvent event = change.event();
    Effect effect = subject.effect();
    if (effect == Effect.DEPRECATED
        && crossed.containsKey(new Subject(name.name(), Effect.REMOVED))) {
      return;
    }

    boolean replaced =
        !name.replacements().isEmpty()
            && !span.isDowngrade()
            && (effect == Effect.REMOVED || effect == Effect.DEPRECATED);
    String lead = span.isDowngrade() && effect == Effect.REMOVED ? "lost, since it was " : "";
    String summary = lead + words(name, event);
    if (replaced) {
      summary += "; use " + String.join(" or ", name.replacements());
    }
    Evidence evidence = evidenceOf(event);
    boolean disputed = effect != Effect.ADDED && event.disputedDate().isPresent();
    List<String> notes = event.told() == null ? List.of() : List.of(event.told().note().id());
    List<NameChange> changes =
        byLibrary.computeIfAbsent(libraryOf(name, event), key -> new ArrayList<>());
    for (String each : represented.getOrDefault(name.name(), List.of(name.name()))) {
      changes.add(
          new NameChange(each, effect, evidence, summary, change.certain(), disputed, notes));
    }
  }

  private static Evidence evidenceOf(NameEvent event) {
    if (event.shown() == null) {
      return event.told() == null ? Evidence.REFERENCE : Evidence.NOTE;
    }
    return event.told() == null ? Evidence.HEADERS : Evidence.BOTH;
  }

  private String words(NameHistory name, NameEvent event) {
    String what =
        event.shown() != null
            ? event.shown().what()
            : event.step() == ApiEvent.Step.CHANGED ? "changed its parameters" : event.step().id();
    if (event.shown() == null && event.page() == null) {
      return what
          + " "
          + event.date().words("")
          + " (a note)"
          + (event.agreement() == NameEvent.Agreement.REFUTED
              ? ", but the headers of " + refutingSample(name) + " still have it"
              : "");
    }
    String source = event.page() == null ? "headers" : event.page().title();
    return what
        + " "
        + event.date().words()
        + switch (event.agreement()) {
          case AGREED -> " (" + source + " and a note)";
          case ANNOUNCED ->
              " (a note), and marked " + event.markedLater().orElseThrow().words() + " (headers)";
          case DISPUTED ->
              " ("
                  + source
                  + "), but "
                  + event.disputedDate().orElseThrow().words("")
                  + " (a note)";
          case ONE_SOURCE, REFUTED -> " (" + source + ")";
        };
  }

  private String refutingSample(NameHistory name) {
    ApiName entry = Objects.requireNonNull(name.entry());
    return entry.isDeclaredIn(version(span.higher()))
        ? span.higher().series()
        : table.library(entry.library()).newestSample();
  }

  private static String libraryOf(NameHistory name, NameEvent event) {
    if (name.entry() != null) {
      return name.entry().library();
    }
    String lower = name.name().toLowerCase(Locale.ROOT);
    return event
        .note()
        .map(Note::component)
        .orElseGet(
            () ->
                Components.builtIn().all().stream()
                    .filter(it -> it.prefixes().stream().anyMatch(lower::startsWith))
                    .map(Components.Component::id)
                    .findFirst()
                    .orElse(Note.GENERAL));
  }
}
