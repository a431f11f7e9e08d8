package dev.relnotes.index.lucene;

import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.store.NoteCodec;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Reads whole notes from the index. For one thread. */
public final class StoredNotes {
  private final StoredFields fields;
  private final Recent recent;

  /** The notes of one reader that were read last, since unpacking one is slow. Thread-safe. */
  static final class Recent {
    private static final int SLOTS = 8192;

    private final AtomicReferenceArray<@Nullable Numbered> slots =
        new AtomicReferenceArray<>(SLOTS);
  }

  private record Numbered(int doc, Note note) {}

  StoredNotes(StoredFields fields, Recent recent) {
    this.fields = fields;
    this.recent = recent;
  }

  public Note note(int doc) throws IOException {
    Numbered known = recent.slots.get(doc % Recent.SLOTS);
    if (known == null || known.doc != doc) {
      BytesRef encoded = fields.document(doc).getBinaryValue(NoteFields.NOTE);
      known = new Numbered(doc, NoteCodec.decode(encoded.bytes, encoded.offset));
      recent.slots.set(doc % Recent.SLOTS, known);
    }
    return known.note;
  }
}
