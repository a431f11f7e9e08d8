package dev.relnotes.index.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the words of a text, where each of these is one word: {@code sm_70}, {@code --threads},
 * {@code cuda_fp16.h}, {@code C++17}, {@code 12.4.1}, {@code thrust::sort}, {@code cuda-gdb} and
 * {@code cusparse<t>csrmv}.
 */
public final class CodeWords {
  /** Longer runs are hashes or encoded data, and are cut into words of this length. */
  private static final int LONGEST = 200;

  private final String text;
  private int start;
  private int end;

  private CodeWords(String text) {
    this.text = text;
  }

  /** A word, and the offsets of its first character and of the one after its last. */
  public record Word(String text, int start, int end) {}

  public static List<Word> of(String text) {
    List<Word> all = new ArrayList<>();
    for (CodeWords words = new CodeWords(text); words.advance(); ) {
      all.add(new Word(text.substring(words.start, words.end), words.start, words.end));
    }
    return all;
  }

  private boolean advance() {
    start = end;
    while (start < text.length() && !isWordAt(start) && flagDashes(start) == 0) {
      start++;
    }
    end = start + flagDashes(start);
    for (int step = step(); step > 0 && end - start < LONGEST; step = step()) {
      end += step;
    }
    return end > start;
  }

  /** How many more characters belong to the word, and none where it ends. */
  private int step() {
    if (isWordAt(end)) {
      return 1;
    }
    return switch (at(end)) {
      case '.', '-' -> isWordAt(end + 1) ? 1 : 0;
      case ':' -> at(end + 1) == ':' && isWordAt(end + 2) ? 2 : 0;
      case '+' -> at(end + 1) == '+' && Character.isLetter(at(end - 1)) ? 2 : 0;
      case '<', '{', '[', '(' -> isWordAt(end - 1) ? TypedRoutines.choiceAt(text, end) : 0;
      default -> 0;
    };
  }

  private int flagDashes(int index) {
    if (at(index) != '-' || isWordAt(index - 1) || "-)>".indexOf(at(index - 1)) >= 0) {
      return 0;
    }
    int dashes = at(index + 1) == '-' ? 2 : 1;
    return Character.isLetter(at(index + dashes)) ? dashes : 0;
  }

  private boolean isWordAt(int index) {
    char c = at(index);
    return c == '_' || Character.isLetterOrDigit(c);
  }

  private char at(int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }
}
