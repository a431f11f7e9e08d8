package dev.relnotes.index.analysis;

import dev.relnotes.corpus.base.Memo;
import dev.relnotes.index.analysis.CodeWords.Word;
import dev.relnotes.index.analysis.WordForms.Form;
import java.util.ArrayList;
import java.util.List;

/** The terms under which a text's words are indexed. */
public final class Stems {
  private static final int MOST_WORDS = 20_000;

  /** A server meets the same words in hit after hit. */
  private static final Memo<String, List<Form>> KNOWN = new Memo<>(MOST_WORDS);

  private Stems() {}

  /** A term, and where its word stands. Of the terms at one position the fullest comes first. */
  public record Token(String term, int position, int start, int end) {}

  public static List<Token> in(String text) {
    List<Token> tokens = new ArrayList<>();
    int position = -1;
    for (Word word : CodeWords.of(text)) {
      for (Form form : formsOf(word.text())) {
        position += form.step();
        tokens.add(
            new Token(
                form.term(), position, word.start() + form.start(), word.start() + form.end()));
      }
    }
    return tokens;
  }

  private static List<Form> formsOf(String word) {
    List<Form> forms = KNOWN.get(word);
    return forms == null ? KNOWN.keep(word, WordForms.stems(word), 1) : forms;
  }

  /** The term of a whole word, which is the text itself where that is no word. */
  public static String of(String word) {
    List<Token> tokens = in(word);
    return tokens.isEmpty() ? word : tokens.get(0).term();
  }
}
