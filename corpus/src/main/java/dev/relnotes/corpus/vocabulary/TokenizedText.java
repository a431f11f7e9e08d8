package dev.relnotes.corpus.vocabulary;

import java.util.Arrays;

/**
 * A text cut into words once, for any number of {@link PhraseMatcher} to look through. A word is a
 * run of letters, digits and underscores; {@code 7.5}, {@code 8.x} and {@code C++} are one word
 * each.
 */
public final class TokenizedText {
  private final String text;
  private String[] lower = new String[16];
  private int[] starts = new int[lower.length];
  private int size;

  public TokenizedText(String text) {
    this.text = text;
    int at = 0;
    while (at < text.length()) {
      if (isWordCharacter(text.charAt(at))) {
        int end = endOfWord(at);
        add(at, end);
        at = end;
      } else {
        at++;
      }
    }
  }

  private int endOfWord(int start) {
    int end = start + 1;
    while (end < text.length() && (isWordCharacter(text.charAt(end)) || isDecimalPoint(end))) {
      end++;
    }
    return text.startsWith("++", end) ? end + 2 : end;
  }

  private boolean isDecimalPoint(int at) {
    return text.charAt(at) == '.'
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at - 1))
        && (Character.isDigit(text.charAt(at + 1)) || text.charAt(at + 1) == 'x');
  }

  private static boolean isWordCharacter(char c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }

  /** Lowers letter by letter, which keeps the word's length. */
  private void add(int start, int end) {
    if (size == starts.length) {
      starts = Arrays.copyOf(starts, 2 * size);
      lower = Arrays.copyOf(lower, 2 * size);
    }
    char[] word = new char[end - start];
    for (int i = start; i < end; i++) {
      word[i - start] = Character.toLowerCase(text.charAt(i));
    }
    starts[size] = start;
    lower[size++] = new String(word);
  }

  public String text() {
    return text;
  }

  public int size() {
    return size;
  }

  /** The word in lower case, and "" beyond either end. */
  public String get(int index) {
    return index < 0 || index >= size() ? "" : lower[index];
  }

  /** The word as the text spells it. */
  public String spelled(int index) {
    return text.substring(start(index), end(index));
  }

  /** Where the word starts in the text; the text's length beyond the last word. */
  public int start(int index) {
    return index < size() ? starts[index] : text.length();
  }

  /** The index of the first word that starts at or after a place in the text. */
  public int indexAt(int place) {
    int found = Arrays.binarySearch(starts, 0, size(), place);
    return found < 0 ? -found - 1 : found;
  }

  public int end(int index) {
    return start(index) + get(index).length();
  }

  /** The spaces and punctuation between this word and the one before it. */
  public String gapBefore(int index) {
    return text.substring(index == 0 ? 0 : end(index - 1), start(index));
  }

  /** The words with nothing between them: the key that all spellings of a name share. */
  String joined() {
    return String.join("", Arrays.copyOf(lower, size)).replace("_", "");
  }
}
