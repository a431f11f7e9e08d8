package dev.relnotes.index.lucene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** A field that is given its terms, so that Lucene has no text to analyze. */
final class TermsField extends Field {
  /** Keeps a phrase from running on from one value into the next. */
  private static final int GAP_BETWEEN_VALUES = 20;

  private final List<Posting> postings = new ArrayList<>();
  private int gap;

  /** A term, and how many positions it stands after the one before it. */
  record Posting(BytesRef term, int step) {
    Posting(String term, int step) {
      this(new BytesRef(term), step);
    }
  }

  TermsField(String name, FieldType type) {
    super(name, type);
  }

  void add(List<Posting> more) {
    for (Posting posting : more) {
      postings.add(gap == 0 ? posting : new Posting(posting.term(), gap + posting.step()));
      gap = 0;
    }
  }

  void endValue() {
    gap = GAP_BETWEEN_VALUES;
  }

  @Override
  public TokenStream tokenStream(Analyzer unused, @Nullable TokenStream reuse) {
    Replay replay = reuse instanceof Replay last ? last : new Replay();
    replay.left = postings.iterator();
    return replay;
  }

  private static final class Replay extends TokenStream {
    private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
    private final PositionIncrementAttribute position =
        addAttribute(PositionIncrementAttribute.class);
    private Iterator<Posting> left = Collections.emptyIterator();

    @Override
    public boolean incrementToken() {
      if (!left.hasNext()) {
        return false;
      }
      Posting next = left.next();
      term.setBytesRef(next.term());
      position.setPositionIncrement(next.step());
      return true;
    }
  }
}
