package dev.relnotes.ingest.read.pdf;

import dev.relnotes.ingest.outline.LineWording;

/** Tells where a paragraph ends, on its page or across the break to the next. */
record ParagraphEnds(BodyTextMetrics measure) {
  // In ems.
  private static final float SAME_INDENT = 0.4f;
  private static final float ROOM_AFTER_SENTENCE = 5;
  private static final float ROOM_IN_SENTENCE = 14;
  private static final float SAME_LEADING = 0.05f;

  /** Whether the next line carries on the paragraph of this one. */
  boolean runsOn(PdfLine line, PdfLine next) {
    if (BulletMarks.isPlain(next) || PdfHeadings.isHeading(next, measure)) {
      return false;
    }
    boolean closed = LineWording.isClosed(line.text());
    float room = measure.roomAfter(line, next);
    if (!sameType(line, next) && (closed || room >= 0 || !isWrappedCode(line, next))) {
      return false;
    }
    if (Math.abs(next.left() - line.left()) > SAME_INDENT * measure.size()
        && (closed || room > 0 || line.bold() != next.bold())) {
      return false;
    }
    if (next.page() != line.page()) {
      return closed
          ? room < 0
              && line.bold() == next.bold()
              && !line.text().endsWith(":")
              && !BulletMarks.isPossible(next)
          : room < ROOM_AFTER_SENTENCE;
    }
    if (!measure.areAdjacent(line, next)) {
      return false;
    }
    if (closed || line.bold() != next.bold() || BulletMarks.isPossible(next)) {
      return room
          < (closed && BulletMarks.isPossible(next) ? -Float.MAX_VALUE : ROOM_AFTER_SENTENCE);
    }
    return room < ROOM_IN_SENTENCE || (LineWording.startsLowerCase(next.text()) && !next.isCode());
  }

  /**
   * Code within a sentence may be a little smaller than the words around it. A block's is more so.
   */
  private static boolean sameType(PdfLine line, PdfLine next) {
    return Math.abs(line.size() - next.size()) <= 0.13f * Math.max(line.size(), next.size());
  }

  /** A browser sets a sentence's code as small as a block's, but keeps the lines' distance. */
  private boolean isWrappedCode(PdfLine line, PdfLine next) {
    float ems = (next.baseline() - line.baseline()) / measure.size();
    return line.isCode() != next.isCode() && Math.abs(ems - measure.leading()) < SAME_LEADING;
  }
}
