package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Origin;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.ingest.merge.NoteKeys;
import dev.relnotes.ingest.wording.NoteDescriber;
import java.util.List;
import java.util.stream.Stream;

/** Makes the note of each passage of one document. */
record NoteAssembler(
    NoteDescriber wording, DocumentRelease edition, CitationAddress citation, Origin origin) {
  NoteDescriber.Worded worded(NotePassage passage) {
    Release release = edition.sectionOf(passage).orElse(edition.own());
    return wording.note(release, passage.path().headings(), NoteMarkdown.of(passage.blocks()));
  }

  ParsedNote note(NotePassage passage) {
    List<Source> sources = List.of(citation.at(passage.place()));
    Note worded = worded(passage).note();
    Note.Builder note = worded.toBuilder().origin(origin).sources(sources);
    if (passage.path().repeated() && worded.kind() == Kind.KNOWN_ISSUE) {
      note.listedIn(Stream.of(worded.release(), edition.own().id()).distinct().toList());
    }
    Note copy = note.build();
    boolean explicit = origin == Origin.DIGEST || edition.sectionOf(passage).isPresent();
    return new ParsedNote(copy, explicit, NoteKeys.of(copy));
  }
}
