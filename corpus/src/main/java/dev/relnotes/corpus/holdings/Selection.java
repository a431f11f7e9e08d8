package dev.relnotes.corpus.holdings;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Tag;
import dev.relnotes.corpus.release.MonthRange;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link NoteFilter} with its values looked up. An empty set lets every note pass.
 *
 * @param releases release ids by product; when there are any, a product left out has no passing
 *     note
 * @param architectures targets, as {@code sm_70}
 */
public record Selection(
    Set<String> products,
    Map<String, Set<String>> releases,
    Set<Kind> kinds,
    Set<String> components,
    Set<String> platforms,
    Set<String> architectures,
    Set<Tag> tags,
    Set<MonthRange> dates) {

  /** The platforms that are processors. The rest are operating systems. */
  private static final Set<String> PROCESSORS =
      Set.of("x86-64", "x86", "arm64", "armv7", "power", "tegra");

  /** Looks each value up. A mistyped one is refused, with the nearest valid ones. */
  public static Selection of(NoteFilter filter, Corpus corpus) {
    return FilterResolver.resolve(filter, corpus);
  }

  /** Whether the note passes every filter, and so names one of the GPUs and platforms. */
  public boolean test(Note note) {
    return isOnSubject(note)
        && any(platforms, note.platforms())
        && any(architectures, note.architectures());
  }

  /** Whether the note passes every filter but those of GPUs and platforms. */
  public boolean isOnSubject(Note note) {
    return includes(note.product())
        && (releases.isEmpty()
            || releases.getOrDefault(note.product(), Set.of()).contains(note.release()))
        && isOfWantedSort(note);
  }

  /** Whether the note passes the filters of kind, component and tag, whatever its product. */
  public boolean isOfWantedSort(Note note) {
    return (kinds.isEmpty() || kinds.contains(note.kind()))
        && any(components, note.components())
        && any(tags, note.tags())
        && isInDates(note.date());
  }

  private boolean isInDates(@Nullable String month) {
    return dates.isEmpty() || (month != null && dates.stream().anyMatch(it -> it.holds(month)));
  }

  /** Says how many of these notes fail only for want of a date, where any does. */
  public Optional<Message> undatedNotice(Stream<Note> notes) {
    if (dates.isEmpty()) {
      return Optional.empty();
    }
    Selection anyDate = withoutDates();
    return undatedNotice(notes.filter(it -> it.date() == null && anyDate.test(it)).count());
  }

  public static Optional<Message> undatedNotice(long notes) {
    return notes == 0
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "The date filter leaves out %s whose release has no known date.",
                notes + (notes == 1 ? " note" : " notes")));
  }

  public Selection withoutDates() {
    return new Selection(
        products, releases, kinds, components, platforms, architectures, tags, Set.of());
  }

  /**
   * Whether what names these targets and platforms may strike the machine that the filter
   * describes. It may unless it names only others. A system does not rule out a processor, nor the
   * reverse.
   */
  public boolean mayStrike(List<String> namedTargets, List<String> namedPlatforms) {
    return overlap(architectures, namedTargets)
        && (platforms.isEmpty()
            || (overlap(only(true, platforms), only(true, namedPlatforms))
                && overlap(systems(), only(false, namedPlatforms))));
  }

  /** WSL is Linux on a Windows driver, and has the faults of both. */
  private List<String> systems() {
    List<String> systems = only(false, platforms);
    return systems.contains("wsl")
        ? Stream.concat(systems.stream(), Stream.of("linux", "windows")).toList()
        : systems;
  }

  private static List<String> only(boolean processors, Collection<String> platforms) {
    return platforms.stream().filter(id -> PROCESSORS.contains(id) == processors).toList();
  }

  private static boolean overlap(Collection<String> wanted, Collection<String> named) {
    return wanted.isEmpty() || named.isEmpty() || !Collections.disjoint(wanted, named);
  }

  /** Whether any note of the product could pass. */
  public boolean includes(String product) {
    return (products.isEmpty() || products.contains(product))
        && (releases.isEmpty() || releases.containsKey(product));
  }

  /** Whether the product has notes, and any of them could pass. */
  public boolean searches(Holdings product) {
    return product.hasNotes() && includes(product.product());
  }

  private static <T> boolean any(Set<T> wanted, List<T> values) {
    return wanted.isEmpty() || !Collections.disjoint(wanted, values);
  }
}
