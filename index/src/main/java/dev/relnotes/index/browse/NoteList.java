package dev.relnotes.index.browse;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.note.Note;
import java.util.List;

/** The answer of {@code export}: notes by product, oldest release first. */
public record NoteList(int total, List<Message> notices, List<Note> notes) {
  public static NoteList of(Corpus corpus, NoteFilter filter) {
    Selection selection = Selection.of(filter, corpus);
    List<Note> all =
        corpus.histories(selection).stream().flatMap(history -> history.notes().stream()).toList();
    List<Note> notes = all.stream().filter(selection::test).toList();
    return new NoteList(
        notes.size(), selection.undatedNotice(all.stream()).stream().toList(), notes);
  }
}
