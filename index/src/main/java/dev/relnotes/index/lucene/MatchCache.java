package dev.relnotes.index.lucene;

import dev.relnotes.corpus.base.Memo;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * The matches of the terms and phrases that one reader was asked for. Different searches share most
 * of those, since a word brings all its synonyms. Lucene's own cache keeps no scores. Thread-safe.
 */
final class MatchCache {
  /** About 16 MB. */
  private static final int MOST_MATCHES = 2_000_000;

  /** What an entry and its query take, counted in matches. */
  private static final int ENTRY_SIZE = 50;

  /** A longer phrase is as a rule one search's own words, and would only push the others out. */
  private static final int LONGEST_SHARED_PHRASE = 3;

  private final Memo<MatchKey, MatchList> kept = new Memo<>(MOST_MATCHES);

  private record MatchKey(Query query, boolean withScores) {}

  /** All matches of one query, in the order in which they were accepted. */
  static final class MatchList implements NoteIndex.Matches {
    private int[] docs = new int[0];
    private float[] scores = new float[0];
    private int size;

    @Override
    public void accept(int doc, float score) {
      docs = ArrayUtil.grow(docs, size + 1);
      scores = ArrayUtil.grow(scores, size + 1);
      docs[size] = doc;
      scores[size++] = score;
    }

    void forEach(@Nullable FixedBitSet among, NoteIndex.Matches matches) {
      for (int i = 0; i < size; i++) {
        if (among == null || among.get(docs[i])) {
          matches.accept(docs[i], scores[i]);
        }
      }
    }
  }

  @Nullable MatchList get(Query query, boolean withScores) {
    return kept.get(new MatchKey(query, withScores));
  }

  void put(Query query, boolean withScores, MatchList list) {
    if (!(query instanceof PhraseQuery phrase
        && phrase.getTerms().length > LONGEST_SHARED_PHRASE)) {
      kept.keep(new MatchKey(query, withScores), list, ENTRY_SIZE + list.size);
    }
  }
}
