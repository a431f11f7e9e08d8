package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import java.util.IdentityHashMap;
import java.util.List;

/** Makes a copy's {@link MergeKeys}, and finds them again for the note that it was merged into. */
public final class NoteKeys {
  /** A merged note has the very text of one of its copies. */
  private final IdentityHashMap<String, NoteCopy> byText = new IdentityHashMap<>();

  NoteKeys(List<NoteCopy> copies) {
    for (NoteCopy copy : copies) {
      if (copy.keys().terms() != null) {
        byText.put(copy.note().text(), copy);
      }
    }
  }

  public static MergeKeys of(Note copy) {
    NoteFingerprint opening = NoteFingerprint.of(copy);
    boolean linkable = copy.kind() == Kind.KNOWN_ISSUE || FixLinks.isFix(copy);
    return new MergeKeys(
        opening.names(), opening.words(), linkable ? new IssueTerms(copy).hashes() : null);
  }

  /** Its copy's, unless another copy has added something that bears on them. Thread-safe. */
  MergeKeys.Terms termsOf(Note merged) {
    NoteCopy copy = byText.get(merged.text());
    MergeKeys.Terms kept =
        copy != null && IssueTerms.areAlikeIn(copy.note(), merged) ? copy.keys().terms() : null;
    return kept == null ? new IssueTerms(merged).hashes() : kept;
  }
}
