package dev.relnotes.index.lucene;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.index.TermsEnum;

/** Numbers terms alike in all segments. Lucene's map of ordinals takes longer to load. */
final class TermNumbers {
  private TermNumbers() {}

  /** By a segment's ordinal, its term's number. A new term is entered under the next number. */
  static int[] byOrdinal(TermsEnum terms, int count, Map<String, Integer> numbers)
      throws IOException {
    int[] byOrdinal = new int[count];
    for (int ordinal = 0; ordinal < count; ordinal++) {
      String term = terms.next().utf8ToString();
      byOrdinal[ordinal] = requireNonNullElse(numbers.get(term), numbers.size());
      numbers.put(term, byOrdinal[ordinal]);
    }
    return byOrdinal;
  }
}
