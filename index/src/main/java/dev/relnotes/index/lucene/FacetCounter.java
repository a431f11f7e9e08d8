package dev.relnotes.index.lucene;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BitSetIterator;
import org.apache.lucene.util.FixedBitSet;

/**
 * Counts the facet values of a set of notes. It holds every note's values in memory, some 25 bytes
 * a note, since counting from there is several times as fast as from doc values. One serves a
 * reader for its whole life. Thread-safe.
 */
public final class FacetCounter {
  private static final int MOST_VALUES = 100;

  /** By a value's number, its facet's id and the value. */
  private final List<String[]> paths = new ArrayList<>();

  /** By note, where its values start in {@link #valueNumbers}. */
  private final int[] starts;

  private final int[] valueNumbers;

  /** A facet's value, and how many of the notes have it. */
  public record Count(String value, int notes) {}

  FacetCounter(IndexReader reader) throws IOException {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    starts = new int[reader.maxDoc() + 1];
    int[] all = new int[0];
    int used = 0;
    for (LeafReaderContext leaf : reader.leaves()) {
      SortedSetDocValues values =
          DocValues.getSortedSet(leaf.reader(), FacetsConfig.DEFAULT_INDEX_FIELD_NAME);
      int[] numberOfOrdinal =
          TermNumbers.byOrdinal(values.termsEnum(), (int) values.getValueCount(), numbers);
      for (int doc = 0, docs = leaf.reader().maxDoc(); doc < docs; doc++) {
        int end = used + (values.advanceExact(doc) ? values.docValueCount() : 0);
        all = ArrayUtil.grow(all, end);
        while (used < end) {
          all[used++] = numberOfOrdinal[(int) values.nextOrd()];
        }
        starts[leaf.docBase + doc + 1] = used;
      }
    }
    valueNumbers = all;
    numbers.keySet().forEach(path -> paths.add(FacetsConfig.stringToPath(path)));
  }

  /** The values that the notes have of each facet, most frequent first. */
  public Map<Facet, List<Count>> count(FixedBitSet notes, Collection<Facet> facets) {
    int[] counts = new int[paths.size()];
    BitSetIterator docs = new BitSetIterator(notes, 0);
    for (int doc = docs.nextDoc(); doc != NO_MORE_DOCS; doc = docs.nextDoc()) {
      for (int i = starts[doc]; i < starts[doc + 1]; i++) {
        counts[valueNumbers[i]]++;
      }
    }
    Map<Facet, List<Count>> byFacet = new EnumMap<>(Facet.class);
    for (Facet facet : facets) {
      byFacet.put(facet, top(counts, facet.id()));
    }
    return byFacet;
  }

  private List<Count> top(int[] counts, String facet) {
    List<Count> values = new ArrayList<>();
    for (int number = 0; number < counts.length; number++) {
      if (counts[number] > 0 && paths.get(number)[0].equals(facet)) {
        values.add(new Count(paths.get(number)[1], counts[number]));
      }
    }
    values.sort(
        (one, other) ->
            one.notes() == other.notes()
                ? one.value().compareTo(other.value())
                : Integer.compare(other.notes(), one.notes()));
    return values.subList(0, Math.min(MOST_VALUES, values.size()));
  }
}
