package dev.relnotes.render;

import dev.relnotes.corpus.note.Note;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Prints an answer in the format that was asked for. */
public record AnswerPrinter(Terminal terminal, OutputFormat format) {

  /** What {@code printing} prints as Markdown, with its messages among it. */
  public static String markdown(Consumer<AnswerPrinter> printing) {
    StringWriter text = new StringWriter();
    PrintWriter both = new PrintWriter(text);
    Terminal terminal = new Terminal(InputStream.nullInputStream(), both, both, 0, false, false);
    printing.accept(new AnswerPrinter(terminal, OutputFormat.MARKDOWN));
    return text.toString();
  }

  /** An answer that lists notes, which are what {@code jsonl} and {@code csv} print. */
  public void notes(Object answer, List<Note> notes, Consumer<Page> layout) {
    print(answer, notes, () -> Csv.rows(notes), layout);
  }

  /**
   * Any answer.
   *
   * @param answer what {@code json} prints
   * @param items what {@code jsonl} prints, one a line
   * @param table what {@code csv} prints, its header first
   * @param layout writes {@code text} and {@code markdown}
   */
  public void print(
      Object answer, List<?> items, Supplier<List<List<String>>> table, Consumer<Page> layout) {
    switch (format) {
      case JSON -> json(answer);
      case JSONL -> Json.writeLines(items, terminal.out());
      case CSV -> Csv.write(table.get(), terminal.out());
      case MARKDOWN -> layout.accept(new MarkdownPage(terminal.out()));
      case TEXT -> layout.accept(new TextPage(terminal));
    }
  }

  /** Whether the format has no room for an answer's caveats, which then belong on stderr. */
  public boolean isBare() {
    return format == OutputFormat.JSONL || format == OutputFormat.CSV;
  }

  /** Prints a value as JSON, whatever the format. */
  public void json(Object value) {
    Json.writeIndented(value, terminal.out());
  }

  /** Says on stderr what a {@linkplain #isBare bare} format has no room for. */
  public void caveats(List<? extends CharSequence> lines) {
    if (isBare()) {
      lines.forEach(it -> terminal.say(it.toString()));
    }
  }

  public void caveats(CharSequence headline, List<? extends CharSequence> lines) {
    caveats(List.of(headline));
    caveats(lines);
  }
}
