package dev.relnotes.index.lucene;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.release.Release;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.util.Bits;

/**
 * A place for every note: newest release first, then in reading order. It also breaks ties of
 * relevance, so that no answer depends on the order in which documents were stored.
 */
public final class NewestFirstOrder {
  private static final int DELETED = -1;

  private final int[] docAtPlace;
  private final int[] placeOfDoc;

  private record Dated(String release, String date) {}

  /** The index has each note's place in its release, so only the releases need ordering. */
  NewestFirstOrder(IndexReader reader, Corpus corpus) throws IOException {
    Map<String, Integer> ranks = releaseRanks(corpus);
    int[] rankOfDoc = new int[reader.maxDoc()];
    placeOfDoc = new int[reader.maxDoc()];
    Arrays.fill(rankOfDoc, DELETED);
    for (LeafReaderContext leaf : reader.leaves()) {
      read(leaf, ranks, rankOfDoc);
    }
    int[] starts = starts(rankOfDoc, ranks.size());
    docAtPlace = new int[reader.numDocs()];
    for (int doc = 0; doc < rankOfDoc.length; doc++) {
      if (rankOfDoc[doc] != DELETED) {
        placeOfDoc[doc] += starts[rankOfDoc[doc]];
        docAtPlace[placeOfDoc[doc]] = doc;
      }
    }
  }

  /** Notes each note's release and its place there. A release that is off the line comes last. */
  private void read(LeafReaderContext leaf, Map<String, Integer> ranks, int[] rankOfDoc)
      throws IOException {
    SortedDocValues releases = DocValues.getSorted(leaf.reader(), NoteFields.RELEASE);
    NumericDocValues places = DocValues.getNumeric(leaf.reader(), NoteFields.PLACE);
    int[] rankOfOrdinal =
        TermNumbers.byOrdinal(releases.termsEnum(), releases.getValueCount(), ranks);
    Bits live = leaf.reader().getLiveDocs();
    for (int doc = releases.nextDoc(); doc != NO_MORE_DOCS; doc = releases.nextDoc()) {
      if ((live == null || live.get(doc)) && places.advanceExact(doc)) {
        rankOfDoc[leaf.docBase + doc] = rankOfOrdinal[releases.ordValue()];
        placeOfDoc[leaf.docBase + doc] = (int) places.longValue();
      }
    }
  }

  /** By rank, how many notes come before the release's. */
  private static int[] starts(int[] rankOfDoc, int releases) {
    int[] starts = new int[releases + 1];
    for (int rank : rankOfDoc) {
      if (rank != DELETED) {
        starts[rank + 1]++;
      }
    }
    for (int rank = 1; rank <= releases; rank++) {
      starts[rank] += starts[rank - 1];
    }
    return starts;
  }

  /** Each product keeps its own order: a release counts as no older than those before it. */
  private static Map<String, Integer> releaseRanks(Corpus corpus) {
    List<Dated> all = new ArrayList<>();
    for (Holdings holdings : corpus.products()) {
      int first = all.size();
      String date = "";
      for (Release release : holdings.hasNotes() ? holdings.releases().all() : List.<Release>of()) {
        date = release.date() != null && release.date().compareTo(date) > 0 ? release.date() : date;
        all.add(new Dated(Facet.release(holdings.product(), release.id()), date));
      }
      Collections.reverse(all.subList(first, all.size()));
    }
    all.sort((one, other) -> other.date().compareTo(one.date()));
    Map<String, Integer> ranks = new HashMap<>();
    for (Dated dated : all) {
      ranks.put(dated.release(), ranks.size());
    }
    return ranks;
  }

  public int placeOf(int doc) {
    return placeOfDoc[doc];
  }

  public int docAt(int place) {
    return docAtPlace[place];
  }
}
