package dev.relnotes.index.errors;

import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.corpus.vocabulary.Thesaurus;
import java.util.List;
import java.util.Locale;

/** Tells a problem, told or pasted, from the keywords of a search. */
public final class ProblemCues {
  private static final int SAMPLE = 20_000;

  /** Fewer words than these are keywords, even where one of them is "crash". */
  private static final int SENTENCE_WORDS = 6;

  /** Read only when a text is long enough to be a sentence. */
  private static final class Complaints {
    static final List<String> ALL = DataFile.lines(ProblemCues.class, "complaints.txt");
  }

  private ProblemCues() {}

  /** Whether the text has an error message, or is a sentence that complains. */
  public static boolean looksLikeProblem(String text) {
    String sample = text.substring(0, Math.min(text.length(), SAMPLE));
    if (!ErrorLines.in(sample).isEmpty()) {
      return true;
    }
    String lower = FlatText.of(sample).lower();
    if (lower.split(" ", SENTENCE_WORDS).length < SENTENCE_WORDS) {
      return false;
    }
    return Complaints.ALL.stream().anyMatch(lower::contains) || namesSymptom(sample);
  }

  /** Whether the text names a symptom. A phrase must start a word, so "hang" is not in "change". */
  public static boolean namesSymptom(String text) {
    String lower = " " + FlatText.of(text).lower();
    return Thesaurus.groups().stream()
        .filter(Thesaurus.Group::tellsOfFault)
        .flatMap(group -> group.phrases().stream())
        .anyMatch(phrase -> lower.contains(" " + phrase.toLowerCase(Locale.ROOT)));
  }
}
