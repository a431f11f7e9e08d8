package dev.relnotes.ingest.read.pdf;

import static java.util.Objects.requireNonNullElse;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.ingest.read.DocumentLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.FontMappers;

/** All that is taken from PDFBox: a document's title and what stands on its pages. */
record PdfFile(String title, List<PdfPage> pages) {
  static {
    FontMappers.set(new NoSystemFonts());
  }

  static PdfFile read(byte[] bytes) {
    try {
      BoundedParser parser = new BoundedParser(bytes);
      try (PDDocument document = parser.parse()) {
        String title = requireNonNullElse(document.getDocumentInformation().getTitle(), "");
        return new PdfFile(
            title.strip().replaceAll("\\s++", " "), pages(document, new PageScanner(parser)));
      }
    } catch (RefusalException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // PDFBox meets damage with unchecked exceptions too, and follows circular references.
      throw new RefusalException("The PDF is damaged and cannot be read. Download it again.", e);
    }
  }

  private static List<PdfPage> pages(PDDocument document, PageScanner scanner) throws IOException {
    DocumentLimits.checkPages(document.getNumberOfPages());
    List<PdfPage> pages = new ArrayList<>();
    int lines = 0;
    for (PDPage each : document.getPages()) {
      DocumentLimits.checkPages(pages.size() + 1);
      PdfPage page = scanner.scan(each, pages.size() + 1);
      pages.add(page);
      lines += page.pieces().size();
      DocumentLimits.checkLines(lines);
    }
    if (pages.size() < document.getNumberOfPages() || pages.isEmpty()) {
      throw new IOException("pages are missing");
    }
    if (scanner.hasUnnamedText()) {
      throw new RefusalException(
          "The PDF's fonts do not say which characters they draw, as happens when a PDF is printed to"
              + " another. Use the original, or the HTML version.");
    }
    return pages;
  }
}
