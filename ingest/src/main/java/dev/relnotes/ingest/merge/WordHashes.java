package dev.relnotes.ingest.merge;

/**
 * Steps through the words of a text, function words aside, and gives each as a hash. It makes no
 * object for a word, since every note passes here.
 */
final class WordHashes {
  /** A plain word counts by this many letters, which most of its inflections share. */
  private static final int STEM_LETTERS = 4;

  private final String text;
  private int end = -1;
  private int whole;
  private int stem;
  private boolean name;

  WordHashes(String text) {
    this.text = text;
  }

  /** Moves to the next word; false when there is none. */
  boolean next() {
    while (end + 1 < text.length()) {
      int start = end + 1;
      whole = 0;
      name = false;
      for (end = start; end < text.length() && isInWord(text.charAt(end)); end++) {
        char c = text.charAt(end);
        if (!isSmallLetter(c)) {
          name |= !Character.isLetter(c) || (end > start && Character.isUpperCase(c));
          c = Character.toLowerCase(c);
        }
        whole = 31 * whole + c;
        stem = end - start < STEM_LETTERS ? whole : stem;
      }
      if (end > start && !WordList.FUNCTION.hasHash(whole)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInWord(char c) {
    return isSmallLetter(c) || (c != ' ' && Character.isLetterOrDigit(c)) || c == '_';
  }

  /** Most of a text, for which Unicode's tables need not be asked. */
  private static boolean isSmallLetter(char c) {
    return c >= 'a' && c <= 'z';
  }

  /** Whether the word is a number or an identifier. */
  boolean isName() {
    return name;
  }

  /** Of a name's whole spelling, and of a plain word's stem. */
  int hash() {
    return name ? whole : stem;
  }
}
