package dev.relnotes.ingest.read.rst;

import static java.util.Objects.requireNonNullElse;

import dev.relnotes.ingest.outline.DocumentFormat;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.read.DocumentReader;
import dev.relnotes.ingest.read.html.HtmlReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** Reads reStructuredText by way of the page that it renders to. */
public final class RstReader implements DocumentReader {
  private static final int OPENING = 1 << 16;

  /** Plain text has underlined headings too, but no directives, targets, roles or literals. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?m)^\\.\\. (?:[\\w:-]{1,40}::|_\\S)|\\s:[a-z:]{2,20}:`|>`_|\\s``[^`'\\n]{1,200}+``");

  private static final Pattern UNDERLINE = Pattern.compile("([-=~*#^+\"])\\1{2,}+ *+");
  private static final Pattern MARKDOWN = Pattern.compile("(?m)^#{1,6} ++\\w|^```\\w|]\\(http");

  @Override
  public boolean claims(String text) {
    String opening = text.substring(0, Math.min(text.length(), OPENING));
    return opening.lines().anyMatch(UNDERLINE.asMatchPredicate())
        && MARKUP.matcher(opening).results().count() > MARKDOWN.matcher(opening).results().count();
  }

  @Override
  public Outline read(String text, @Nullable String address) {
    List<String> lines =
        text.lines().map(line -> line.replace("\t", "        ").stripTrailing()).toList();
    Document page = Document.createShell(requireNonNullElse(address, ""));
    List<OmittedText> omissions = new ArrayList<>();
    new RstBlockParser(new RstInlineParser(lines), omissions).read(lines, page.body());
    Outline outline = HtmlReader.outline(page, DocumentFormat.RST);
    omissions.addAll(outline.omissions());
    return new Outline(outline.format(), outline.front(), outline.blocks(), omissions);
  }
}
