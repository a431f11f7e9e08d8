package dev.relnotes.index.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.index.lucene.MatchCache.MatchList;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.junit.jupiter.api.Test;

class MatchCacheTest {
  private final MatchCache cache = new MatchCache();

  private static Query word(String text) {
    return new TermQuery(new Term(NoteFields.TEXT, text));
  }

  private static MatchList matches(int count) {
    MatchList list = new MatchList();
    for (int doc = 0; doc < count; doc++) {
      list.accept(doc, 0);
    }
    return list;
  }

  @Test
  void matchesWithoutScoresDoNotStandInForScoredOnes() {
    MatchList list = matches(1);
    cache.put(word("hang"), false, list);

    assertThat(cache.get(word("hang"), false)).isSameAs(list);
    assertThat(cache.get(word("hang"), true)).isNull();
  }
}
