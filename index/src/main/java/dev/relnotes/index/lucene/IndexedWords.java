package dev.relnotes.index.lucene;

import dev.relnotes.corpus.base.Memo;
import dev.relnotes.index.analysis.CodeWords;
import dev.relnotes.index.analysis.Glossary;
import dev.relnotes.index.analysis.Identifiers;
import dev.relnotes.index.analysis.WordForms;
import dev.relnotes.index.lucene.TermsField.Posting;
import java.util.ArrayList;
import java.util.List;

/** Works out once all that the index holds of a word, since most words recur. Thread-safe. */
final class IndexedWords {
  private static final int MOST_KEPT = 50_000;

  private final Memo<String, Entry> kept = new Memo<>(MOST_KEPT);

  /** A word's terms for each of the {@link NoteFields}, and what it abbreviates. */
  record Entry(
      String word,
      List<Posting> stems,
      List<Posting> spellings,
      List<Posting> written,
      List<String> meanings) {}

  List<Entry> in(String text) {
    List<Entry> entries = new ArrayList<>();
    for (CodeWords.Word word : CodeWords.of(text)) {
      Entry entry = kept.get(word.text());
      entries.add(entry == null ? enter(word.text()) : entry);
    }
    return entries;
  }

  private Entry enter(String word) {
    Entry entry =
        new Entry(
            word,
            postings(WordForms.stems(word)),
            postings(WordForms.spellings(word)),
            Identifiers.isCode(word)
                ? List.of(new Posting(Identifiers.spelling(word) + " " + word, 1))
                : List.of(),
            Glossary.meanings(word));
    return kept.keep(word, entry, 1);
  }

  private static List<Posting> postings(List<WordForms.Form> forms) {
    List<Posting> postings = new ArrayList<>(forms.size());
    for (WordForms.Form form : forms) {
      postings.add(new Posting(form.term(), form.step()));
    }
    return postings;
  }
}
