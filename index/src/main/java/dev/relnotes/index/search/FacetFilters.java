package dev.relnotes.index.search;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.release.MonthRange;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.ReleaseRelations;
import dev.relnotes.index.lucene.Facet;
import dev.relnotes.index.lucene.FacetCounter.Count;
import dev.relnotes.index.lucene.NoteFields;
import dev.relnotes.index.lucene.NoteIndex;
import dev.relnotes.index.search.SearchResult.FacetCounts;
import dev.relnotes.index.search.SearchResult.FacetValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/** A selection as sets of notes, one for each facet that it narrows, and the counts beside it. */
final class FacetFilters {
  private final NoteIndex index;
  private final Corpus corpus;
  private final Selection selection;
  private final ReleaseSpellings spellings;
  private final Map<Facet, FixedBitSet> passing = new EnumMap<>(Facet.class);

  /** What selects each release of the index, which is the same for every search. */
  private static final class ReleaseSpellings {
    final Map<String, String> byLabel = new ConcurrentHashMap<>();
  }

  FacetFilters(NoteIndex index, Corpus corpus, Selection selection) throws IOException {
    this.corpus = corpus;
    this.spellings = corpus.cache(ReleaseSpellings.class, ReleaseSpellings::new);
    this.index = index;
    this.selection = selection;
    for (Facet facet : Facet.values()) {
      List<Query> values = new ArrayList<>();
      for (String value : facet.valuesOf(selection)) {
        values.add(new TermQuery(facet.term(value)));
      }
      if (facet == Facet.DATE) {
        selection.dates().forEach(range -> values.add(NoteFields.months(range)));
      }
      if (!values.isEmpty()) {
        passing.put(facet, index.matching(values));
      }
    }
  }

  FixedBitSet apply(FixedBitSet hits) {
    return applyAllBut(null, hits);
  }

  /** How many of the hits fail only for want of a date. */
  int undated(FixedBitSet hits) throws IOException {
    if (!passing.containsKey(Facet.DATE)) {
      return 0;
    }
    FixedBitSet left = applyAllBut(Facet.DATE, hits);
    left.andNot(index.matching(List.of(NoteFields.months(MonthRange.ALL))));
    return left.cardinality();
  }

  private FixedBitSet applyAllBut(@Nullable Facet ignored, FixedBitSet hits) {
    FixedBitSet left = hits.clone();
    for (Map.Entry<Facet, FixedBitSet> filter : passing.entrySet()) {
      if (filter.getKey() != ignored) {
        left.and(filter.getValue());
      }
    }
    return left;
  }

  /** Counts sideways: a facet that is filtered is counted under the other filters alone. */
  List<FacetCounts> count(FixedBitSet hits) throws IOException {
    Set<Facet> free = EnumSet.allOf(Facet.class);
    free.removeAll(passing.keySet());
    Map<Facet, List<Count>> counts = index.facets().count(apply(hits), free);
    for (Facet facet : passing.keySet()) {
      counts.putAll(index.facets().count(applyAllBut(facet, hits), List.of(facet)));
    }
    List<FacetCounts> facets = new ArrayList<>();
    for (Map.Entry<Facet, List<Count>> facet : counts.entrySet()) {
      facets.add(describe(facet.getKey(), facet.getValue()));
    }
    return facets;
  }

  private FacetCounts describe(Facet facet, List<Count> counts) {
    Collection<String> selected = facet.valuesOf(selection);
    List<FacetValue> values = new ArrayList<>();
    for (Count count : counts) {
      String label = count.value();
      String value = facet == Facet.RELEASE ? label.substring(label.lastIndexOf(' ') + 1) : label;
      values.add(
          new FacetValue(
              value,
              label,
              count.notes(),
              facet == Facet.DATE
                  ? selection.dates().stream().anyMatch(it -> it.holdsYear(label))
                  : selected.contains(label),
              facet == Facet.RELEASE
                  ? spellings.byLabel.computeIfAbsent(label, it -> exactRelease(it, value))
                  : value));
    }
    if (facet == Facet.DATE) {
      // Not Comparator.comparing, whose lambda cannot be archived and is made at every start.
      values.sort((one, other) -> other.value().compareTo(one.value()));
    }
    return new FacetCounts(facet.id(), values);
  }

  /** Products share version numbers, and one release's id can be the name of a whole series. */
  private String exactRelease(String label, String id) {
    String product = label.substring(0, label.lastIndexOf(' '));
    ReleaseLine line = corpus.holdings(product).releases();
    return product + ":" + ReleaseRelations.exactSpelling(ReleaseRelations.named(id, line), line);
  }
}
