package dev.relnotes.ingest.read.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.DocumentFormat;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.read.DocumentLimits;
import dev.relnotes.ingest.read.text.TextReader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads PDFs that have text. It does no character recognition, and asks for no password. */
public final class PdfReader {
  private static final int END_MARKER_REACH = 2048;
  private static final int HEADER_REACH = 1024;
  private static final Pattern HEADER = Pattern.compile("(?m)^[^\\p{Graph}]*+%PDF-\\d");

  public boolean claims(byte[] document) {
    return HEADER
        .matcher(new String(document, 0, Math.min(document.length, HEADER_REACH), ISO_8859_1))
        .find();
  }

  public Outline read(byte[] document) {
    DocumentLimits.checkSize(document.length);
    checkWhole(document);
    PdfFile file = PdfFile.read(document);
    if (file.pages().stream().allMatch(page -> page.pieces().isEmpty())) {
      throw new RefusalException(
          "The PDF has no text that can be read: it seems to be scanned. Use the HTML version, or run"
              + " character recognition (OCR) on it first.");
    }
    if (SideBySidePages.areMostOf(file.pages())) {
      throw new RefusalException(
          "The PDF has two pages or columns side by side, which would be read as one. Use a copy with"
              + " one page on each sheet, or the HTML version.");
    }
    return outline(file);
  }

  /** PDFBox would salvage the first pages, and a part would pass for the whole. */
  private static void checkWhole(byte[] document) {
    int from = Math.max(0, document.length - END_MARKER_REACH);
    if (!new String(document, from, document.length - from, ISO_8859_1).contains("%%EOF")) {
      throw new RefusalException("The PDF is truncated: its end is missing. Download it again.");
    }
  }

  private static Outline outline(PdfFile file) {
    List<PdfPage> pages = file.pages();
    BodyTextMetrics measure = BodyTextMetrics.of(pages);
    List<OmittedText> omissions = new ArrayList<>();
    Set<String> front = new LinkedHashSet<>();
    if (!file.title().isBlank()) {
      front.add(file.title());
    }
    if (pages.size() > 1 && CoverPage.is(pages.get(0), measure)) {
      front.addAll(CoverPage.lines(pages.get(0)));
      pages = pages.subList(1, pages.size());
    }
    RunningHeaders running = new RunningHeaders(pages, measure);
    List<PageElement> pieces = new ArrayList<>();
    for (PdfPage page : pages) {
      List<PageElement> body = ContentsPages.strip(running.strip(page, omissions), omissions);
      pieces.addAll(UnruledTables.gather(Footnotes.strip(body, omissions), measure));
    }
    front.addAll(running.mostFrequent());
    if (!pieces.isEmpty()
        && pieces.stream().allMatch(it -> it instanceof PdfLine line && line.isCode())) {
      return printedText(pieces.stream().map(PdfLine.class::cast).toList(), omissions);
    }
    List<Block> blocks =
        new PdfBlockBuilder(TableJoiner.joinAcrossPages(pieces, omissions), measure).blocks();
    return new Outline(DocumentFormat.PDF, List.copyOf(front), blocks, omissions);
  }

  /** A text file that was printed has one type, so only its characters tell its layout. */
  private static Outline printedText(List<PdfLine> lines, List<OmittedText> omissions) {
    Outline text = new TextReader().read(CodeBlocks.of(lines).text(), null);
    omissions.addAll(text.omissions());
    return new Outline(text.format(), text.front(), text.blocks(), omissions);
  }
}
