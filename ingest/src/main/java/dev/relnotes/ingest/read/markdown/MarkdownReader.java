package dev.relnotes.ingest.read.markdown;

import static java.util.Objects.requireNonNullElse;

import dev.relnotes.ingest.outline.DocumentFormat;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.outline.SourcePosition;
import dev.relnotes.ingest.read.DocumentLimits;
import dev.relnotes.ingest.read.DocumentReader;
import dev.relnotes.ingest.read.html.HtmlReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/**
 * Reads Markdown by way of the page that it renders to, since converted pages keep their tables as
 * HTML.
 */
public final class MarkdownReader implements DocumentReader {
  private static final int OPENING = 1 << 16;

  /** A lone {@code #} in the midst of plain text is more often a shell's prompt or comment. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?m)^#{2,6} ++[^#\\s]|\\A\\W{0,8}# ++\\S|^# ++\\S.*+\\s++[-*] |^```|]\\(http");

  /** No page opens with two titles in a row. */
  private static final Pattern OPENING_COMMENT = Pattern.compile("\\A(?:# .*+\\R){2,40}+");

  /** Text that passed through an editor or a page has these, and Markdown then sees no mark. */
  private static final Pattern HARD_SPACE_AFTER_MARK =
      Pattern.compile("(?m)\\u00a0(?<=^[ \\t]{0,16}(?:[-*+]|\\d{1,3}[.)]|#{1,6}).)");

  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\A\\s*+---\\R(?=[\\w-]++:)((?s:.){1,4000}?)\\R---\\R");
  private static final Pattern TITLE = Pattern.compile("(?m)^title: *+[\"']?([^\"'\\r\\n]++)");
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  @Override
  public boolean claims(String text) {
    String opening = text.substring(0, Math.min(text.length(), OPENING));
    return HEADING.matcher(OPENING_COMMENT.matcher(opening).replaceFirst("")).find();
  }

  @Override
  public Outline read(String document, @Nullable String address) {
    String text =
        document
            .replaceAll("\\r(?:\\r?\\n)?", "\n")
            // One space at a line's end means nothing, where two break the line.
            .replaceAll("(?m) $(?<!  )", "");
    text = HARD_SPACE_AFTER_MARK.matcher(text).replaceAll(" ");
    Matcher frontMatter = FRONT_MATTER.matcher(text);
    if (!frontMatter.lookingAt()) {
      return outline(text, address);
    }
    Outline body = outline(text.substring(frontMatter.end()), address);
    List<OmittedText> omissions = new ArrayList<>(body.omissions());
    omissions.add(new OmittedText(frontMatter.group(1), "front matter", SourcePosition.onLine(1)));
    List<String> title =
        TITLE.matcher(frontMatter.group(1)).results().map(found -> found.group(1)).toList();
    return new Outline(DocumentFormat.MARKDOWN, title, body.blocks(), omissions);
  }

  private static Outline outline(String markdown, @Nullable String address) {
    return HtmlReader.outline(
        Jsoup.parse(render(markdown), requireNonNullElse(address, "")), DocumentFormat.MARKDOWN);
  }

  private static String render(String markdown) {
    Node document =
        Parser.builder()
            .extensions(TABLES)
            // Past its own limit the parser reads marks as text, so that limit lies beyond ours.
            .maxOpenBlockParsers(DocumentLimits.DEPTH + 1)
            .build()
            .parse(ConversionRepairs.beforeParsing(markdown));
    ConversionRepairs.apply(document);
    return HtmlRenderer.builder().extensions(TABLES).build().render(document);
  }
}
