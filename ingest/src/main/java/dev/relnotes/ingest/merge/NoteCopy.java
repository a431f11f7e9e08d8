package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.note.Note;
import java.util.Comparator;

/**
 * One document's copy of a note.
 *
 * @param position its place in the document
 * @param explicit it stands in a section that names its release
 */
record NoteCopy(Note note, SourceRank document, int position, boolean explicit, MergeKeys keys) {
  /** Whose text and fields a merged note takes: a sound document's, and then the highest one's. */
  static final Comparator<NoteCopy> BEST_FIRST =
      Comparator.comparing((NoteCopy copy) -> copy.document.fragment())
          .thenComparingInt(copy -> -copy.document.rank())
          .thenComparingInt(NoteCopy::position);

  String release() {
    return note.release();
  }

  /** Whether this copy's document is the later word on the section that holds the other copy. */
  boolean revises(NoteCopy other) {
    return explicit
        && !document.fragment()
        && document.rank() > other.document.rank()
        && document.sections().contains(other.release());
  }
}
