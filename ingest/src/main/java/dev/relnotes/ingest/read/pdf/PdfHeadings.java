package dev.relnotes.ingest.read.pdf;

import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.NumberedTitle;

/** Tells headings by their type, and ranks them by its size and then by their numbers. */
final class PdfHeadings {
  private static final int LONGEST = 160;
  private static final int LONGEST_SMALL = 40;
  private static final float WRAPPED_EMS = 1.45f;
  private static final int RANKS_PER_SIZE = 10;

  private PdfHeadings() {}

  /** Large type, or a bold line with a section's number. */
  static boolean isHeading(PdfLine line, BodyTextMetrics measure) {
    return line.text().length() <= LONGEST
        && !line.isCode()
        && !BulletMarks.isPlain(line)
        && (measure.isLarge(line) || (line.bold() && NumberedTitle.of(line.text()).depth() > 1));
  }

  /**
   * Whether it heads a page of small print, as "Notice" does. Such a page is no part of the last
   * chapter, though its headings are smaller than any.
   */
  static boolean headsSmallPrint(PdfLine line, PdfLine next, BodyTextMetrics measure) {
    return measure.isSmallPrint(next)
        && !next.bold()
        && !line.isCode()
        && line.text().length() <= LONGEST_SMALL
        && !LineWording.isClosed(line.text())
        && (line.bold() || !line.hasSizeOf(next));
  }

  /** Whether the second line is the rest of a heading. */
  static boolean wraps(PdfLine line, PdfLine next) {
    if (line.page() != next.page() || NumberedTitle.of(next.text()).depth() > 0) {
      return false;
    }
    return NumberedTitle.isOnlyChapter(line.text())
        || (line.hasSizeOf(next)
            && line.bold() == next.bold()
            && next.baseline() - line.baseline() <= WRAPPED_EMS * line.size());
  }

  static int rank(PdfLine line, NumberedTitle title) {
    return Math.max(1, title.depth()) - RANKS_PER_SIZE * Math.round(line.size() * 2);
  }
}
