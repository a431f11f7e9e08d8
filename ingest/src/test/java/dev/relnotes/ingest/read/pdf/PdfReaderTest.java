package dev.relnotes.ingest.read.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.read.OutlineSummary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontFactory;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfReaderTest {
  private static final String FULL =
      "The mixer could stall when two streams shared one buffer and the first of";

  private static Outline read(DrawnPdf pdf) {
    return new PdfReader().read(pdf.bytes());
  }

  private static String sketch(DrawnPdf pdf) {
    return OutlineSummary.of(read(pdf));
  }

  @Test
  void headingsNestBySizeAndLoseTheirNumbers() {
    DrawnPdf pdf =
        new DrawnPdf().put(72, "R", 24, "Chapter 2.").at(128).put(72, "R", 24, "Libraries").at(160);
    pdf.heading(18, "2.1. Mixer")
        .heading(14, "2.1.1. Release 4.2")
        .line(0, "The mixer starts faster than it did before.");
    pdf.heading(18, "2.2. Sorter").line(0, "The sorter keeps equal keys in order.");
    assertThat(sketch(pdf))
        .isEqualTo(
            """
            # Libraries
            ## Mixer
            ### Release 4.2
            The mixer starts faster than it did before.
            ## Sorter
            The sorter keeps equal keys in order.
            """);
  }

  @Test
  void bulletDepthComesFromTheIndent() {
    DrawnPdf pdf =
        new DrawnPdf()
            .bullet(0, "Two calls are gone:")
            .bullet(15, "`mixOpen`")
            .bullet(15, "`mixClose`");
    pdf.gap()
        .line(15, "Use a session instead.")
        .bullet(0, "Logging is quieter.")
        .gap()
        .line(0, "That is all.");
    assertThat(sketch(pdf))
        .isEqualTo(
            """
            - Two calls are gone:
              - `mixOpen`
              - `mixClose`
              Use a session instead.
            - Logging is quieter.
            That is all.
            """);
  }

  @Test
  void footerInsideAListDoesNotSplitTheNote() {
    DrawnPdf pdf = new DrawnPdf().at(700).bullet(0, FULL).at(760).line(0, "Mixer 4.2 | 1");
    pdf.page()
        .at(40)
        .line(300, "Known Issues")
        .at(100)
        .line(15, "them was closed.")
        .at(760)
        .line(0, "Mixer 4.2 | 2");
    Outline outline = read(pdf);
    assertThat(OutlineSummary.of(outline)).isEqualTo("- " + FULL + " them was closed.\n");
    assertThat(outline.blocks().get(0).place().page()).isEqualTo(1);
    assertThat(outline.front()).containsExactly("Mixer 4.2");
    assertThat(outline.omissions())
        .extracting(OmittedText::reason)
        .containsExactly("running footer", "running header", "running footer");
  }

  @Test
  void textThatRunsIntoTheMarginIsNoHeader() {
    DrawnPdf pdf = new DrawnPdf().at(58).line(0, FULL).line(0, "them was closed.");
    assertThat(sketch(pdf)).isEqualTo(FULL + " them was closed.\n");
  }

  @Test
  void coverAndContentsAreNotBody() {
    DrawnPdf pdf = new DrawnPdf().heading(24, "Mixer SDK").line(0, "v4.2 | March 2031");
    pdf.page()
        .heading(18, "Table of Contents")
        .put(500, "R", 10, "1")
        .line(0, "1 Changes")
        .line(10, "1.1 Fixes . . . . . . . . 1");
    pdf.page().heading(18, "Changes").line(0, "The mixer starts faster than it did before.");
    Outline outline = read(pdf);
    assertThat(outline.front()).containsExactly("Mixer SDK", "v4.2 | March 2031");
    assertThat(OutlineSummary.of(outline))
        .isEqualTo("# Changes\nThe mixer starts faster than it did before.\n");
    assertThat(outline.omissions())
        .extracting(OmittedText::reason)
        .containsExactly("contents", "contents", "contents");
  }

  @Test
  void codeKeepsItsLinesAndIndents() {
    DrawnPdf pdf = new DrawnPdf().bullet(0, "Wait for the mixer first:").gap();
    pdf.code(15, "while (busy()) {")
        .code(15, "    nap();")
        .code(15, "}")
        .code(15, "")
        .code(15, "stop();");
    assertThat(sketch(pdf))
        .isEqualTo(
            """
            - Wait for the mixer first:
              >while (busy()) {
              >    nap();
              >}
              >
              >stop();
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "`--keep-` | `going` now. | `--keep-going` now.",
        "`--` | `verbose` now. | `--verbose` now.",
        "`/opt/` | `mixer` now. | `/opt/mixer` now.",
        "`bin/` | folder. | `bin/` folder.",
        "https://example.com/ | docs/a.html now. | https://example.com/docs/a.html now.",
        "https://example.com/ | for more. | https://example.com/ for more.",
        "single- | and double-width. | single- and double-width.",
        "version | 11. It is fixed. | version 11. It is fixed."
      })
  void aLineBreakLeavesFlagsPathsAndAddressesWhole(String end, String start, String joined) {
    DrawnPdf pdf = new DrawnPdf().bullet(0, FULL + " " + end).line(15, start);
    assertThat(sketch(pdf)).isEqualTo("- " + FULL + " " + joined + "\n");
  }

  @Test
  void numberedStepsAndDefinedTermsAreItems() {
    DrawnPdf pdf =
        new DrawnPdf().bold(0, "Old Installer").line(12, "It is going away. To move on:");
    pdf.put(84, "R", 10, "1.")
        .line(28, "Remove it.")
        .put(84, "R", 10, "2.")
        .line(28, "Install the new one.");
    assertThat(sketch(pdf))
        .isEqualTo(
            """
            - **Old Installer**
              It is going away. To move on:
              1. Remove it.
              2. Install the new one.
            """);
  }

  @Test
  void exponentsGetACaretAndFootnoteMarksGo() {
    DrawnPdf pdf =
        new DrawnPdf()
            .line(0, "With mixfs^1 a file may hold 2^31 blocks.")
            .at(700)
            .put(72, "R", 8, "^1 On Linux only.");
    Outline outline = read(pdf);
    assertThat(OutlineSummary.of(outline)).isEqualTo("With mixfs a file may hold 2^31 blocks.\n");
    assertThat(outline.omissions()).extracting(OmittedText::reason).containsExactly("footnote");
  }

  @Test
  void linksKeepTheirAddress() {
    DrawnPdf pdf =
        new DrawnPdf().link(19, 46, "https://example.com/guide").line(0, "The guide tells more.");
    assertThat(sketch(pdf)).isEqualTo("The [guide](https://example.com/guide) tells more.\n");
  }

  @Test
  void aWatermarkIsNotText() {
    DrawnPdf pdf =
        new DrawnPdf()
            .line(0, "Logging is quieter.")
            .raw("BT /R 60 Tf .7 .7 -.7 .7 100 600 Tm (DRAFT) Tj ET");
    assertThat(sketch(pdf)).isEqualTo("Logging is quieter.\n");
  }

  @Test
  void aPageOfSmallPrintIsNoPartOfTheLastChapter() {
    DrawnPdf pdf =
        new DrawnPdf().heading(18, "Fixes").line(0, "The mixer starts faster than it did before.");
    pdf.page()
        .put(72, "B", 7, "Notice")
        .at(110)
        .put(72, "R", 7, "Nothing here is a promise of any kind, nor should it be taken for one.");
    assertThat(read(pdf).blocks())
        .extracting(block -> ((Block.Section) block).title())
        .containsExactly("Fixes", "Notice");
  }

  @Test
  void aRuledTableJoinsWrappedCellsAndRunsOverPages() {
    float[] borders = {72, 200, 300, 400};
    DrawnPdf pdf =
        new DrawnPdf()
            .line(0, "The information on each part is in the table.")
            .gap()
            .line(0, "Table 1: Parts");
    pdf.row(borders, "Name", "Informa-\ntion", "Targets")
        .row(borders, "mixerQueueDepthLim-\nit", "4.2", "arm64-\nsbsa");
    pdf.row(borders, "sorter", "1.0", null).gap().gap().line(200, "continues on next page");
    pdf.page()
        .row(borders, "Name", "Informa-\ntion", "Targets")
        .row(borders, "`aNameMuchTooLongForItsCell`", "", "x86");
    assertThat(sketch(pdf))
        .isEqualTo(
            """
            The information on each part is in the table.
            [Table 1: Parts]
            |Name|Information|Targets|
            |mixerQueueDepthLimit|4.2|arm64-sbsa|
            |sorter|1.0|arm64-sbsa|
            |`aNameMuchTooLongForItsCell`||x86|
            """);
  }

  @Test
  void aRowThatIsCutByAPageBreakIsOneRow() {
    float[] borders = {72, 200, 400};
    DrawnPdf pdf =
        new DrawnPdf().row(borders, "Call", "Change").row(borders, "mixOpen", "Takes a session");
    pdf.page().row(borders, "", "and a name").row(borders, "mixClose", "None");
    assertThat(sketch(pdf))
        .isEqualTo("|Call|Change|\n|mixOpen|Takes a session and a name|\n|mixClose|None|\n");
  }

  @Test
  void aTableWithoutRulesIsFoundByItsColumns() {
    DrawnPdf pdf = new DrawnPdf().put(250, "B", 10, "Driver").bold(0, "Release").gap();
    pdf.put(250, "R", 10, "610.2 or").line(0, "Mixer 4.2").line(178, "newer").gap();
    pdf.put(250, "R", 10, "600.1")
        .line(0, "Mixer 4.1")
        .gap()
        .line(0, "Older releases need no driver.");
    assertThat(sketch(pdf))
        .isEqualTo(
            "|Release|Driver|\n|Mixer 4.2|610.2 or newer|\n|Mixer 4.1|600.1|\nOlder releases need no driver.\n");
  }

  @ParameterizedTest
  @CsvSource({
    "\uFB01, fi",
    "\uFB04, ffl",
    "\u2212, -",
    "\u2215, /",
    "\uF0B7, •",
    "é, é",
    "\u6600\u6900, fi"
  })
  void glyphsBecomeWhatAUserWouldType(String glyph, String typed) {
    assertThat(Typeface.plain(glyph)).isEqualTo(typed);
  }

  /** Short notes, under a long heading and before a legal notice that outweighs them. */
  private static DrawnPdf notesAndNotice(String transform) {
    DrawnPdf pdf = new DrawnPdf().raw(transform).heading(16, "Issues that this release resolves");
    pdf.bullet(0, FULL).line(15, "them was closed.").bullet(0, "The sorter kept a file open.");
    pdf.page().raw(transform).put(72, "B", 7, "Notice");
    for (int line = 0; line < 12; line++) {
      pdf.at(110 + 8 * line).put(72, "R", 7, "No promise of any kind is made by this paper, and");
    }
    return pdf;
  }

  @ParameterizedTest
  @CsvSource({
    "0.6 0 0 0.6 0 150 cm",
    "1.4 0 0 1.4 -60 -400 cm",
    "0 0.77 -0.77 0 612 150 cm",
    "-1 0 0 -1 612 792 cm",
    "0 -0.77 0.77 0 0 630 cm"
  })
  void aScaledOrTurnedCopyReadsAsTheOriginal(String transform) {
    assertThat(sketch(notesAndNotice(transform)))
        .isEqualTo(sketch(notesAndNotice("")))
        .startsWith("# Issues that this release resolves\n- " + FULL + " them was closed.\n");
  }

  @Test
  void smallerCodeAtTheStartOfALineStaysInItsSentence() {
    DrawnPdf pdf = new DrawnPdf().line(0, FULL).code(0, "mixerQueueDepthLimit");
    assertThat(sketch(pdf)).isEqualTo(FULL + " `mixerQueueDepthLimit`\n");
  }

  @Test
  void aRenamedCodeFontIsKnownByItsWidths() {
    DrawnPdf.Finish renaming =
        document -> {
          COSDictionary font =
              document.getPage(0).getResources().getFont(COSName.getPDFName("C")).getCOSObject();
          COSArray widths = new COSArray();
          widths.growToSize(256, COSInteger.get(600));
          font.setName(COSName.BASE_FONT, "F2");
          font.setInt(COSName.FIRST_CHAR, 0);
          font.setInt(COSName.LAST_CHAR, 255);
          font.setItem(COSName.WIDTHS, widths);
        };
    byte[] pdf = new DrawnPdf().line(0, "The call `mixOpen` is gone.").bytes(renaming);
    assertThat(OutlineSummary.of(new PdfReader().read(pdf)))
        .isEqualTo("The call `mixOpen` is gone.\n");
  }

  @Test
  void aPrintedTextFileIsReadAsText() {
    DrawnPdf pdf = new DrawnPdf().code(0, "Release 4.2").code(0, "===========").gap();
    pdf.code(0, "* Fixed a stall of the mixer.").code(0, "* Added a sorter.");
    assertThat(sketch(pdf))
        .isEqualTo("# Release 4.2\n- Fixed a stall of the mixer.\n- Added a sorter.\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEmbeddedFontSaysWhetherItIsBold(boolean bold) throws IOException {
    byte[] program =
        DataFile.bytes(PDFont.class, "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");
    long header =
        new TTFParser().parse(new RandomAccessReadBuffer(program)).getHeader().getOffset();
    int lowByteOfStyle = 45;
    program[(int) header + lowByteOfStyle] = (byte) (bold ? 1 : 0);
    try (PDDocument document = new PDDocument()) {
      PDFont embedded = PDType0Font.load(document, new ByteArrayInputStream(program), false);
      assertThat(new Typeface(PDFontFactory.createFont(embedded.getCOSObject())).bold)
          .isEqualTo(bold);
    }
  }
}
