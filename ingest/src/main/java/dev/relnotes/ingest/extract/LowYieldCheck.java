package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.note.Sentences;
import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.OmittedText;
import java.util.List;
import java.util.Optional;

/** Notices when much of a document gave no note, as happens after a site's redesign. */
final class LowYieldCheck {
  private static final int LEAST_LOST_SENTENCES = 20;

  /**
   * Notes that are longer than this on average are whole sections, whose items were not told apart.
   */
  private static final int MOST_SENTENCES_A_NOTE = 25;

  private LowYieldCheck() {}

  /** Counts sentences, so that menus and contents weigh nothing. Legal notices are no loss. */
  static Optional<String> warning(List<ParsedNote> notes, List<OmittedText> omissions) {
    long kept = notes.stream().mapToLong(it -> Math.max(1, sentences(it.note().text()))).sum();
    if (!notes.isEmpty() && kept > (long) MOST_SENTENCES_A_NOTE * notes.size()) {
      return Optional.of(
          "The document's %s sentences gave only %s. \"relnotes parse --explain\" shows how it was divided."
              .formatted(kept, notes.size() == 1 ? "one note" : notes.size() + " notes"));
    }
    long lost =
        omissions.stream()
            .filter(omission -> !omission.reason().equals(NoiseFilter.LEGAL))
            .filter(omission -> !LayoutCue.LEGAL_TEXT.in(omission.text()))
            .mapToLong(omission -> sentences(omission.text()))
            .sum();
    if (lost < LEAST_LOST_SENTENCES || 2 * lost < kept) {
      return Optional.empty();
    }
    return Optional.of(
        "%s%% of the document's sentences gave no note. \"relnotes parse --explain\" shows what was left out."
            .formatted(100 * lost / (lost + kept)));
  }

  private static long sentences(String text) {
    return Sentences.of(text).stream()
        .filter(it -> LineWording.endsSentence(it) && !endsAsMenu(it))
        .filter(it -> it.chars().anyMatch(Character::isLetter))
        .count();
  }

  /** A menu's entry runs into the next one's number, and a contents line ends in dots. */
  private static boolean endsAsMenu(String sentence) {
    return sentence.length() > 1
        && sentence.endsWith(".")
        && "0123456789. ".indexOf(sentence.charAt(sentence.length() - 2)) >= 0;
  }
}
