package dev.relnotes.corpus.document;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What merging compares of a copy's wording. It is worked out with the parse and kept with it,
 * since every later document of the product has it compared again.
 *
 * @param names a hash of the first sentence's identifiers and numbers
 * @param words one bit for each of its other words
 * @param terms null unless it is a known issue or a fix
 */
public record MergeKeys(long names, long words, @Nullable Terms terms) {
  /** Hashes of terms, each once and in ascending order: of the whole, and of the first sentence. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Terms(int[] whole, int[] opening) {
    /** The first sentence's terms are among the whole's. */
    public boolean isOneSentence() {
      return opening.length == whole.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Terms terms
          && Arrays.equals(whole, terms.whole)
          && Arrays.equals(opening, terms.opening);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(whole);
    }
  }
}
