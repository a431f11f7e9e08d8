package dev.relnotes.render;

import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Tag;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Tables for spreadsheets, in which no cell becomes a formula. */
final class Csv {
  private static final String FORMULA_STARTS = "=+-@";

  /** Without it, Excel reads UTF-8 as the machine's legacy code page. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final List<String> NOTE_COLUMNS =
      List.of(
          "id",
          "product",
          "release",
          "releaseName",
          "date",
          "effective",
          "orEarlier",
          "kind",
          "component",
          "text",
          "section",
          "symbols",
          "replacements",
          "bugs",
          "platforms",
          "architectures",
          "tags",
          "since",
          "listedIn",
          "workaround",
          "fixedBy",
          "origin",
          "url",
          "components",
          "firstSeen");

  private Csv() {}

  /** A header row, and a row for each note. */
  public static List<List<String>> rows(List<Note> notes) {
    return Stream.concat(Stream.of(NOTE_COLUMNS), notes.stream().map(Csv::row)).toList();
  }

  private static List<String> row(Note note) {
    return Stream.of(
            note.id(),
            note.product(),
            note.release(),
            note.releaseName(),
            note.date(),
            note.effective(),
            String.valueOf(note.orEarlier()),
            note.kind().id(),
            note.component(),
            note.text(),
            String.join(" > ", note.section()),
            list(note.symbols()),
            list(note.replacements().stream().map(it -> it.symbol() + " -> " + it.use()).toList()),
            list(note.bugs()),
            list(note.platforms()),
            list(note.architectures()),
            list(note.tags().stream().map(Tag::id).toList()),
            note.since(),
            list(note.listedIn()),
            note.workaround(),
            list(note.fixedBy()),
            note.origin().id(),
            note.sources().isEmpty() ? null : note.sources().get(0).link(),
            list(note.components()),
            note.firstSeen())
        .map(cell -> cell == null ? "" : cell)
        .toList();
  }

  private static String list(List<String> values) {
    return String.join("; ", values);
  }

  public static void write(List<List<String>> rows, PrintWriter out) {
    ObjectWriter writer =
        new CsvMapper()
            .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
            .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
    out.print(BYTE_ORDER_MARK);
    try (SequenceWriter lines = writer.writeValues(out)) {
      for (List<String> row : rows) {
        lines.write(row.stream().map(Csv::inert).toList());
      }
    }
  }

  private static String inert(String cell) {
    String text = Terminal.printable(cell);
    boolean formula = !text.isBlank() && FORMULA_STARTS.indexOf(text.strip().charAt(0)) >= 0;
    return formula ? "'" + text : text;
  }
}
