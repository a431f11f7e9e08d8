package dev.relnotes.corpus.document;

import dev.relnotes.corpus.note.Note;

/**
 * One document's copy of a note.
 *
 * @param explicit it stands in a section that names its release, rather than in a general chapter
 *     that later documents of the series may repeat
 */
public record ParsedNote(Note note, boolean explicit, MergeKeys keys) {}
