package dev.relnotes.ingest.read.pdf;

import dev.relnotes.ingest.read.DocumentLimits;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** Runs the pages of one document, and notes where each glyph and rule lands. */
final class PageScanner extends PDFStreamEngine {
  private static final float MOST_SLANT = 0.05f;
  private static final float LARGEST_SIZE = 500;
  private static final float MOST_UNNAMED = 0.05f;

  private final IdentityHashMap<COSDictionary, Typeface> typefaces = new IdentityHashMap<>();
  private final BoundedParser parser;
  private List<Glyph> glyphs = new ArrayList<>();
  private RulingCollector pen = new RulingCollector();
  private LinkAreas links = new LinkAreas(new PDPage());
  private Matrix upright = new Matrix();

  /** The letters of the next glyph, where its font names none, as for a ligature of Chrome's. */
  private String actualText = "";

  /** The page's glyphs, by the quarter turns clockwise that would set them level. */
  private final int[] directions = new int[4];

  private int unnamed;
  private int instructions;
  private int characters;
  private long bytesRun;

  PageScanner(BoundedParser parser) {
    this.parser = parser;
    List.of(
            new Save(this),
            new Restore(this),
            new Concatenate(this),
            new DrawObject(this),
            new BeginText(this),
            new EndText(this),
            new SetMatrix(this),
            new SetFontAndSize(this),
            new SetCharSpacing(this),
            new SetWordSpacing(this),
            new SetTextHorizontalScaling(this),
            new SetTextLeading(this),
            new SetTextRise(this),
            new MoveText(this),
            new MoveTextSetLeading(this),
            new NextLine(this),
            new ShowText(this),
            new ShowTextAdjusted(this),
            new ShowTextLine(this),
            new ShowTextLineAndSpace(this))
        .forEach(this::addOperator);
  }

  /** A page whose text mostly runs sideways or upside down is turned, as a reader would turn it. */
  PdfPage scan(PDPage page, int number) throws IOException {
    int rotation = page.getRotation();
    run(page, rotation);
    int quarters = 0;
    for (int other = 1; other < directions.length; other++) {
      quarters = directions[other] > directions[quarters] ? other : quarters;
    }
    if (quarters > 0) {
      rotation = (rotation + 90 * quarters) % 360;
      run(page, rotation);
    }
    PDRectangle box = page.getCropBox();
    float height = rotation % 180 == 0 ? box.getHeight() : box.getWidth();
    return PdfPage.of(number, height, DrawnBullets.added(glyphs, pen.dots()), pen.rules());
  }

  /** Whether more than the bullets are in fonts that do not say which characters they draw. */
  boolean hasUnnamedText() {
    return unnamed > MOST_UNNAMED * characters;
  }

  private void run(PDPage page, int rotation) throws IOException {
    glyphs = new ArrayList<>();
    Arrays.fill(directions, 0);
    pen = new RulingCollector();
    links = new LinkAreas(page);
    upright = upright(page.getCropBox(), rotation);
    List<PDStream> contents = new ArrayList<>();
    page.getContentStreams().forEachRemaining(contents::add);
    admit(contents);
    processPage(page);
  }

  @Override
  public void showForm(PDFormXObject form) throws IOException {
    admit(List.of(form.getContentStream()));
    super.showForm(form);
  }

  @Override
  public void showTransparencyGroup(PDTransparencyGroup group) throws IOException {
    admit(List.of(group.getContentStream()));
    super.showTransparencyGroup(group);
  }

  /** A stream is unpacked again for each page that uses it, and so it counts again. */
  private void admit(List<PDStream> streams) {
    long bytes =
        streams.stream().mapToLong(stream -> parser.unpackedSize(stream.getCOSObject())).sum();
    DocumentLimits.checkPageSize(bytes);
    bytesRun += bytes;
    DocumentLimits.checkUnpacked(bytesRun);
  }

  /** From the PDF's coordinates to those of the page as it is shown. */
  private static Matrix upright(PDRectangle box, int rotation) {
    return switch (rotation) {
      case 90 -> new Matrix(0, 1, 1, 0, -box.getLowerLeftY(), -box.getLowerLeftX());
      case 180 -> new Matrix(-1, 0, 0, 1, box.getUpperRightX(), -box.getLowerLeftY());
      case 270 -> new Matrix(0, -1, -1, 0, box.getUpperRightY(), box.getUpperRightX());
      default -> new Matrix(1, 0, 0, -1, -box.getLowerLeftX(), box.getUpperRightY());
    };
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    DocumentLimits.checkInstructions(++instructions);
    DocumentLimits.checkDepth(getGraphicsStackSize());
    super.processOperator(operator, operands);
  }

  @Override
  protected void unsupportedOperator(Operator operator, List<COSBase> operands) {
    if (operator.getName().equals(OperatorName.BEGIN_MARKED_CONTENT_SEQ)
        && operands.size() == 2
        && operands.get(1) instanceof COSDictionary span) {
      actualText = span.getString(COSName.ACTUAL_TEXT, "");
    } else if (operator.getName().equals(OperatorName.END_MARKED_CONTENT)) {
      actualText = "";
    }
    pen.follow(
        operator.getName(),
        operands,
        () -> getGraphicsState().getCurrentTransformationMatrix().multiply(upright));
    DocumentLimits.checkMarksOnAPage(glyphs.size() + pen.marks());
  }

  @Override
  protected void showGlyph(Matrix placement, PDFont font, int code, Vector advance)
      throws IOException {
    DocumentLimits.checkCharacters(++characters);
    DocumentLimits.checkMarksOnAPage(glyphs.size() + pen.marks());
    Typeface face = typefaces.get(font.getCOSObject());
    if (face == null) {
      face = new Typeface(font);
      typefaces.put(font.getCOSObject(), face);
    }
    Matrix shown = placement.multiply(upright);
    float size = Math.abs(shown.getScaleY());
    // Slanted text is a watermark, or the label of a figure's axis.
    boolean level = Math.abs(shown.getShearY()) < MOST_SLANT * shown.getScaleX();
    countDirection(shown.getScaleX(), shown.getShearY());
    String named = face.text(code);
    String text = named.isEmpty() ? Typeface.plain(actualText) : named;
    actualText = "";
    unnamed += text.isEmpty() ? 1 : 0;
    if (level && size >= 1 && size < LARGEST_SIZE && !text.isEmpty()) {
      float left = shown.getTranslateX();
      float right = left + advance.getX() * shown.getScaleX();
      Point2D.Float middle = placement.transformPoint(advance.getX() / 2, 0.3f);
      glyphs.add(
          new Glyph(
              text,
              left,
              right,
              shown.getTranslateY(),
              size,
              face.bold,
              face.code,
              links.at(middle.x, middle.y)));
    }
  }

  private void countDirection(float rightwards, float downwards) {
    if (Math.abs(downwards) < MOST_SLANT * Math.abs(rightwards)) {
      directions[rightwards > 0 ? 0 : 2]++;
    } else if (Math.abs(rightwards) < MOST_SLANT * Math.abs(downwards)) {
      directions[downwards < 0 ? 1 : 3]++;
    }
  }
}
