package dev.relnotes.ingest.read.pdf;

import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.NumberedTitle;
import dev.relnotes.ingest.read.NumberedListTracker;
import dev.relnotes.ingest.read.OutlineTreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Reads the lines and tables of all pages, as one run, into sections, items and paragraphs. */
final class PdfBlockBuilder {
  private static final float SAME_INDENT_EMS = 0.3f;
  private static final int CAPTION_LINES = 3;

  private final List<PageElement> pieces;
  private final BodyTextMetrics measure;
  private final ParagraphEnds paragraphs;
  private final LineJoiner text;
  private final OutlineTreeBuilder nesting;
  private final NumberedListTracker enumerations = new NumberedListTracker();
  private int at;

  PdfBlockBuilder(List<PageElement> pieces, BodyTextMetrics measure) {
    this.pieces = pieces;
    this.measure = measure;
    paragraphs = new ParagraphEnds(measure);
    text = new LineJoiner(pieces);
    nesting = new OutlineTreeBuilder(SAME_INDENT_EMS * measure.size());
  }

  List<Block> blocks() {
    while (at < pieces.size()) {
      if (pieces.get(at) instanceof PdfLine line) {
        block(line);
      } else {
        table("");
      }
    }
    return nesting.finish();
  }

  private void block(PdfLine line) {
    if (isCaption(line)) {
      table(text.plain(take(line, (above, next) -> true), measure.right()));
    } else if (PdfHeadings.isHeading(line, measure)) {
      heading(line);
    } else if (headsSmallPrint(line)) {
      nesting.heading(Integer.MIN_VALUE, line.text(), line.place());
      at++;
    } else if (BulletMarks.isPlain(line) || BulletMarks.isPossible(line)) {
      item("-", line);
    } else if (isNumbered(line)) {
      item(enumerations.take(line.first().text()), line);
    } else if (line.isCode()
        && !(next() instanceof PdfLine next && !next.isCode() && paragraphs.runsOn(line, next))) {
      List<PdfLine> code =
          take(
              line,
              (above, next) ->
                  next.isCode() && !BulletMarks.isPlain(next) && next.hasSizeOf(above));
      nesting.add(CodeBlocks.of(code), line.left());
    } else {
      paragraph(line, false);
    }
  }

  private boolean isCaption(PdfLine line) {
    return LineWording.isTableCaption(line.text())
        && !LineWording.endsSentence(line.text())
        && pieces.subList(at, Math.min(pieces.size(), at + CAPTION_LINES + 1)).stream()
            .anyMatch(TableGrid.class::isInstance);
  }

  private void table(String caption) {
    TableGrid grid = (TableGrid) pieces.get(at++);
    // A table's border hangs a little to the left of the text that it belongs to.
    nesting.add(
        TableJoiner.table(grid, caption, text), grid.left() + SAME_INDENT_EMS * measure.size());
  }

  private void heading(PdfLine line) {
    NumberedTitle title =
        NumberedTitle.of(text.plain(take(line, PdfHeadings::wraps), measure.right()));
    nesting.heading(PdfHeadings.rank(line, title), title.words(), line.place());
  }

  private boolean headsSmallPrint(PdfLine line) {
    boolean afterSmallPrint =
        at == 0
            || pieces.get(at - 1).page() < line.page()
            || (pieces.get(at - 1) instanceof PdfLine above && measure.isSmallPrint(above));
    return afterSmallPrint
        && next() instanceof PdfLine next
        && PdfHeadings.headsSmallPrint(line, next, measure);
  }

  private boolean isNumbered(PdfLine line) {
    return line.words().size() > 1
        && !line.first().code()
        && enumerations.accepts(line.first().text());
  }

  private void item(String marker, PdfLine line) {
    nesting.item(marker, line.left(), line.place());
    paragraph(BulletMarks.strip(line), true);
  }

  private void paragraph(PdfLine first, boolean opensItem) {
    List<PdfLine> lines =
        take(
            first,
            (above, next) ->
                paragraphs.runsOn(above, next)
                    && !(isNumbered(next)
                        && (LineWording.isClosed(above.text()) || next.left() < above.left() - 1)));
    boolean strong = lines.stream().allMatch(PdfLine::bold);
    float indent = first.left();
    if (strong && !opensItem && isDefinedBelow(first)) {
      nesting.item("-", indent, first.place());
      indent += measure.size();
    }
    nesting.add(
        new Block.Paragraph(text.of(lines, measure.right()), strong, first.place()), indent);
  }

  /** Whether indented text follows, as it does a defined term. */
  private boolean isDefinedBelow(PdfLine term) {
    return at < pieces.size()
        && pieces.get(at) instanceof PdfLine below
        && below.left() > term.left() + SAME_INDENT_EMS * measure.size()
        && !BulletMarks.isPlain(below)
        && !isCaption(below)
        && !PdfHeadings.isHeading(below, measure);
  }

  /** Takes the current line, given as {@code first}, and those that follow on from it. */
  private List<PdfLine> take(PdfLine first, BiPredicate<PdfLine, PdfLine> follows) {
    List<PdfLine> lines = new ArrayList<>(List.of(first));
    while (next() instanceof PdfLine next && follows.test(lines.get(lines.size() - 1), next)) {
      lines.add(next);
      at++;
    }
    at++;
    return lines;
  }

  private @Nullable PageElement next() {
    return at + 1 < pieces.size() ? pieces.get(at + 1) : null;
  }
}
