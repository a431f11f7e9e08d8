package dev.relnotes.ingest.read.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.ingest.read.DocumentLimits;
import dev.relnotes.ingest.read.OutlineSummary;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.junit.jupiter.api.Test;

class PdfRefusalTest {
  private final DrawnPdf pdf = new DrawnPdf().line(0, "Logging is quieter.");

  private static void assertRefused(byte[] document, String cause) {
    assertThatThrownBy(() -> new PdfReader().read(document))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining(cause);
  }

  private static DrawnPdf.Finish password(String toOpen) {
    return document ->
        document.protect(new StandardProtectionPolicy("owner", toOpen, new AccessPermission()));
  }

  @Test
  void aTruncatedPdfIsNotReadInPart() {
    byte[] whole = pdf.bytes();
    assertRefused(Arrays.copyOf(whole, whole.length - 40), "truncated");
  }

  @Test
  void aPdfWithoutObjectsIsDamaged() {
    assertRefused("%PDF-1.7\nnothing\n%%EOF\n".getBytes(UTF_8), "damaged");
  }

  @Test
  void aPdfThatNeedsAPasswordSaysSo() {
    assertRefused(pdf.bytes(password("secret")), "encrypted");
  }

  @Test
  void aPdfThatOnlyForbidsEditingIsRead() {
    assertThat(OutlineSummary.of(new PdfReader().read(pdf.bytes(password("")))))
        .isEqualTo("Logging is quieter.\n");
  }

  @Test
  void aPdfWithoutTextSeemsScanned() {
    assertRefused(new DrawnPdf().raw("0 0 612 792 re f").bytes(), "scanned");
  }

  @Test
  void fontsThatNameNoCharactersAreNotTakenForAScan() {
    assertRefused(new DrawnPdf().line(0, "\1\2\3\4\5 a").bytes(), "which characters");
  }

  @Test
  void twoPagesOnASheetAreNotReadAsOne() {
    DrawnPdf sheet = new DrawnPdf();
    for (int line = 0; line < 10; line++) {
      sheet.put(330, "R", 10, "The sorter no longer keeps a file open.");
      sheet.line(0, "The mixer no longer stalls on a buffer.");
    }
    assertRefused(sheet.bytes(), "side by side");
  }

  @Test
  void tooManyPagesAreRefused() {
    IntStream.range(0, DocumentLimits.PAGES).forEach(i -> pdf.page());
    assertRefused(pdf.bytes(), "2,000 pages");
  }

  @Test
  void aSmallPdfThatUnpacksToTooMuchIsRefused() {
    byte[] bomb =
        pdf.bytes(
            document -> {
              PDStream content = new PDStream(document);
              content.setFilters(List.of(COSName.FLATE_DECODE));
              try (OutputStream out =
                  new DeflaterOutputStream(content.getCOSObject().createRawOutputStream())) {
                byte[] block = new byte[1 << 20];
                for (long size = 0; size <= DocumentLimits.UNPACKED_BYTES; size += block.length) {
                  out.write(block);
                }
              }
              document.getPage(0).setContents(content);
            });
    assertRefused(bomb, "unpacks to more than");
  }

  @Test
  void anOversizedPageIsRefusedBeforeItIsRun() {
    assertRefused(
        pdf.raw("1 ".repeat(DocumentLimits.PAGE_BYTES / 2)).bytes(), "a page that unpacks");
  }

  @Test
  void anOvercrowdedPageIsRefused() {
    assertRefused(
        pdf.line(0, "x".repeat(DocumentLimits.MARKS_ON_A_PAGE + 1)).bytes(),
        "a page with more than");
  }

  @Test
  void theMachinesFontsAreNotScanned() {
    new PdfReader().read(pdf.bytes());
    assertThat(FontMappers.instance()).isInstanceOf(NoSystemFonts.class);
  }

  @Test
  void textThatMentionsThePdfHeaderIsNotClaimed() {
    assertThat(new PdfReader().claims("Files begin with %PDF-1.7 now.".getBytes(UTF_8))).isFalse();
  }
}
