package dev.relnotes.index.analysis;

import dev.relnotes.corpus.vocabulary.Stemmer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives a word in lower case, and with it the forms by which it may be sought. Each segment takes a
 * position, so that {@code multi-GPU} reads as "multi GPU". An identifier's parts share its
 * position, so that a phrase can pass over it, and a query can ask for parts of one identifier.
 */
public final class WordForms {
  private final List<Form> forms = new ArrayList<>(2);
  private final boolean stemmed;

  /**
   * A term, and its offsets within the word.
   *
   * @param step how many positions it stands after the term before it
   */
  public record Form(String term, int step, int start, int end) {}

  private WordForms(String word, boolean stemmed) {
    this.stemmed = stemmed;
    if (isPlain(word)) {
      add(Character.toLowerCase(word.charAt(0)) + word.substring(1), 1, 0, word.length());
    } else {
      expand(word);
    }
  }

  /** The word and its other names, as they are spelled. */
  public static List<Form> spellings(String word) {
    return new WordForms(word, false).forms;
  }

  /** The stems of the same, and of an identifier's parts. */
  public static List<Form> stems(String word) {
    return new WordForms(word, true).forms;
  }

  /** Most words are plain English, and have no other form. */
  private static boolean isPlain(String word) {
    for (int i = 1; i < word.length(); i++) {
      if (word.charAt(i) < 'a' || word.charAt(i) > 'z') {
        return false;
      }
    }
    return Character.isLetter(word.charAt(0));
  }

  private void expand(String word) {
    List<String> segments = Identifiers.segments(word);
    int step = 1;
    if (segments.size() != 1 || word.startsWith("-")) {
      String whole = stemmed && !Identifiers.isCode(word) ? word.replace("-", "") : word;
      add(Identifiers.spelling(whole), 1, 0, word.length());
      step = 0;
    }
    int searched = 0;
    for (String segment : segments) {
      int at = word.indexOf(segment, searched);
      searched = at + segment.length();
      addSegment(segment, step, at);
      step = 1;
    }
  }

  private void addSegment(String segment, int step, int start) {
    int end = start + segment.length();
    add(Identifiers.spelling(segment), step, start, end);
    for (String name : Identifiers.otherNames(segment)) {
      add(Identifiers.spelling(name), 0, start, end);
    }
    if (stemmed) {
      Set<String> parts = new LinkedHashSet<>(Identifiers.parts(segment));
      TypedRoutines.root(segment).ifPresent(parts::add);
      for (String part : parts) {
        if (part.length() < segment.length()) {
          add(Identifiers.PART.concat(part), 0, start, end);
        }
      }
    }
  }

  private void add(String spelling, int step, int start, int end) {
    forms.add(new Form(stemmed ? Stemmer.stem(spelling) : spelling, step, start, end));
  }
}
