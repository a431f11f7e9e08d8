package dev.relnotes.corpus.holdings;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.base.Named;
import dev.relnotes.corpus.base.NearestValues;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Tag;
import dev.relnotes.corpus.release.MonthRange;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.corpus.vocabulary.Gpus;
import dev.relnotes.corpus.vocabulary.Platforms;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Looks up the values of a {@link NoteFilter}, as users spell them. */
final class FilterResolver {
  private FilterResolver() {}

  static Selection resolve(NoteFilter filter, Corpus corpus) {
    Set<String> productIds =
        each(filter.products(), typed -> List.of(corpus.holdings(typed).product()));
    return new Selection(
        productIds,
        filter.releases().isEmpty() ? Map.of() : releaseIds(filter.releases(), corpus, productIds),
        each(filter.kinds(), typed -> List.of(kind(typed))),
        each(filter.components(), typed -> List.of(component(corpus, typed))),
        each(filter.platforms(), typed -> List.of(platform(typed))),
        each(filter.architectures(), FilterResolver::targets),
        each(filter.tags(), typed -> List.of(Named.require(Tag.class, "tag", typed))),
        each(filter.dates(), typed -> List.of(MonthRange.parse(typed))));
  }

  private static <T> Set<T> each(List<String> typed, Function<String, List<T>> meaning) {
    Set<T> values = new LinkedHashSet<>();
    for (String value : typed) {
      values.addAll(meaning.apply(value.strip()));
    }
    return values;
  }

  private static Map<String, Set<String>> releaseIds(
      List<String> releases, Corpus corpus, Set<String> productIds) {
    List<Holdings> stored =
        corpus.products().stream()
            .filter(it -> productIds.isEmpty() ? it.hasNotes() : productIds.contains(it.product()))
            .toList();
    Map<String, Set<String>> ids = new LinkedHashMap<>();
    for (String value : releases) {
      int colon = value.indexOf(':');
      String typed = value.substring(colon + 1);
      List<Holdings> candidates =
          colon < 0 ? stored : List.of(corpus.holdings(value.substring(0, colon).strip()));
      // Where no product has the release, the first one says so and names its nearest.
      boolean known = candidates.stream().anyMatch(it -> !it.releases().matching(typed).isEmpty());
      for (Holdings holdings : candidates.isEmpty() ? corpus.products() : candidates) {
        for (Release release :
            known ? holdings.releases().matching(typed) : holdings.releases().require(typed)) {
          ids.computeIfAbsent(holdings.product(), product -> new LinkedHashSet<>())
              .add(release.id());
        }
      }
    }
    return ids;
  }

  /** People write kinds as headings do: "fixes", "Known Issues". */
  private static Kind kind(String typed) {
    String id = typed.toLowerCase(Locale.ROOT).replace(' ', '-').replace('_', '-');
    return Named.find(Kind.class, id.replaceFirst("(?<=x)es$|s$", ""))
        .orElseGet(() -> Named.require(Kind.class, "kind", typed));
  }

  private static String component(Corpus corpus, String typed) {
    Set<String> stored = new TreeSet<>(Set.of(Note.GENERAL));
    corpus.products().forEach(holdings -> stored.addAll(holdings.components()));
    String id = typed.toLowerCase(Locale.ROOT);
    if (stored.contains(id)) {
      return id;
    }
    stored.addAll(Components.builtIn().ids());
    return Components.builtIn()
        .find(typed)
        .orElseThrow(() -> NearestValues.unknown("component", typed, stored));
  }

  private static String platform(String typed) {
    Platforms known = Platforms.builtIn();
    return known
        .find(typed)
        .orElseThrow(() -> NearestValues.unknown("platform", typed, known.ids()));
  }

  private static List<String> targets(String typed) {
    Gpus known = Gpus.builtIn();
    return known
        .find(typed)
        .orElseThrow(() -> NearestValues.unknown("GPU or target", typed, known.targets()))
        .targets();
  }
}
