package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Sentences;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;

/**
 * A few bits of a note's first sentence, by which its edited copies are found without comparing
 * every pair of notes.
 *
 * @param names a hash of its identifiers and numbers, which copies share
 * @param words one bit for each of its other words
 */
record NoteFingerprint(long names, long words) {
  private static final int KEY_BITS = 4;
  private static final int FEWEST_SHARED_PERCENT = 60;

  static NoteFingerprint of(Note note) {
    String text = ComparableText.withoutReferences(note.text(), note.bugs());
    WordHashes word = new WordHashes(Sentences.first(text));
    Set<Integer> seenNames = new HashSet<>();
    long names = 0;
    long words = 0;
    while (word.next()) {
      if (!word.isName()) {
        words |= 1L << ((word.hash() * 0x9E3779B9) >>> 26);
      } else if (seenNames.add(word.hash())) {
        names = names * 1_000_003 + word.hash();
      }
    }
    return new NoteFingerprint(names, words);
  }

  /**
   * Each joins the names to two of the first few word bits, so an edit leaves some key as it was.
   */
  void forEachKey(LongConsumer key) {
    long[] lowest = new long[KEY_BITS];
    long rest = words;
    for (int i = 0; i < KEY_BITS; i++) {
      lowest[i] = Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
    }
    for (int second = 1; second < KEY_BITS; second++) {
      for (int first = 0; first < second; first++) {
        key.accept((names << 14) + (lowest[first] << 7) + lowest[second]);
      }
    }
  }

  boolean resembles(NoteFingerprint other) {
    return names == other.names
        && 100 * Long.bitCount(words & other.words)
            >= FEWEST_SHARED_PERCENT * Long.bitCount(words | other.words);
  }
}
