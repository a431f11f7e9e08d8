package dev.relnotes.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.export.ExportChanges;
import dev.relnotes.render.Json;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The two request bodies that put notes on a cluster. */
public final class OpenSearch {
  /** What {@code export --format} and {@code schema} call this form. */
  public static final String NAME = "opensearch";

  private record Index(Target index) {}

  private record Delete(Target delete) {}

  private record Target(@JsonProperty("_index") String index, @JsonProperty("_id") String id) {}

  private OpenSearch() {}

  /** The settings and mapping, for {@code PUT /INDEX}. */
  public static String mapping() {
    return new String(DataFile.bytes(OpenSearch.class, "mapping.json"), UTF_8);
  }

  /**
   * Writes the body of {@code POST /_bulk}. A note's id is its document's, so a second load
   * replaces the first.
   */
  public static void writeBulk(List<Note> notes, String index, PrintWriter out) {
    requireName(index);
    List<Record> lines = new ArrayList<>();
    notes.forEach(note -> addIndex(note, index, lines));
    Json.writeLines(lines, out);
  }

  /** Writes the body that turns a load of the earlier export into one of the present export. */
  public static void writeBulk(ExportChanges changes, String index, PrintWriter out) {
    requireName(index);
    List<Record> lines = new ArrayList<>();
    for (ExportChanges.NoteChange change : changes.changes()) {
      Note note = change.note();
      String retired = note == null ? change.id() : change.formerId();
      if (retired != null) {
        lines.add(new Delete(new Target(index, retired)));
      }
      if (note != null) {
        addIndex(note, index, lines);
      }
    }
    Json.writeLines(lines, out);
  }

  private static void addIndex(Note note, String index, List<Record> lines) {
    lines.add(new Index(new Target(index, note.id())));
    lines.add(note);
  }

  private static void requireName(String index) {
    if (!index.matches("[a-z0-9][a-z0-9._-]{0,254}")) {
      throw new RefusalException(
          "\""
              + index
              + "\" is no index name. Use lower-case letters, digits, dots, hyphens and underscores.");
    }
  }
}
