package dev.relnotes.ingest.read.pdf;

import java.util.List;

/** Tells a PDF with two pages or columns on each sheet, whose lines would run into each other. */
final class SideBySidePages {
  private static final int FEWEST_WORDS_A_SIDE = 50;

  /** A centred title or page number may cross the gutter. */
  private static final int LINES_PER_CROSSING = 20;

  private SideBySidePages() {}

  static boolean areMostOf(List<PdfPage> pages) {
    return pages.stream().mapToInt(page -> vote(page.lines())).sum() > 0;
  }

  /** A sheet with little text, such as a cover, has no vote. */
  private static int vote(List<PdfLine> lines) {
    double middle =
        (lines.stream().mapToDouble(PdfLine::left).min().orElse(0)
                + lines.stream().mapToDouble(PdfLine::right).max().orElse(0))
            / 2;
    int left = 0;
    int right = 0;
    int crossing = 0;
    for (PdfLine line : lines) {
      for (PdfWord word : line.words()) {
        if (word.right() < middle - line.size() / 2) {
          left++;
        } else if (word.left() > middle + line.size() / 2) {
          right++;
        } else {
          crossing++;
        }
      }
    }
    if (LINES_PER_CROSSING * crossing > lines.size()) {
      return Math.max(left, right) < FEWEST_WORDS_A_SIDE ? 0 : -1;
    }
    return Math.min(left, right) < FEWEST_WORDS_A_SIDE ? 0 : 1;
  }
}
