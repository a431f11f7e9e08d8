package dev.relnotes.ingest.read.pdf;

import dev.relnotes.ingest.outline.LineWording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a document sets its running text. Every threshold of the layout is relative to these.
 *
 * @param size the font size
 * @param leading the distance between the lines of a paragraph, in ems
 * @param right where a full line ends
 */
record BodyTextMetrics(float size, float leading, float right) {
  /** Type below this share of the running text's size is small print. */
  private static final float SMALL_PRINT = 0.85f;

  private static final float SAME_SIZE = 0.045f;
  private static final float USUAL_SIZE = 10;
  private static final int SENTENCES_PER_LARGER_ONE = 10;
  private static final int PROSE_LENGTH = 50;
  private static final float USUAL_LEADING = 1.2f;
  private static final float WIDEST_LEADING = 2.1f;

  static BodyTextMetrics of(List<PdfPage> pages) {
    List<PdfLine> lines =
        pages.stream()
            .flatMap(page -> page.lines().stream())
            .filter(line -> !line.isCode() && !LineWording.isContentsEntry(line.text()))
            .toList();
    float size = runningSize(lines);
    List<PdfLine> body =
        lines.stream().filter(line -> Math.abs(line.size() - size) < SAME_SIZE * size).toList();
    List<Float> ends =
        body.stream()
            .filter(line -> line.text().length() >= PROSE_LENGTH)
            .map(PdfLine::right)
            .sorted()
            .toList();
    return new BodyTextMetrics(
        size, leading(body), ends.isEmpty() ? Float.MAX_VALUE : ends.get(ends.size() * 9 / 10));
  }

  /**
   * The commonest size, unless that is a legal notice's, which may well be longer than the notes.
   * It is known by the larger sentences beside it, since a printed copy may have any scale.
   */
  private static float runningSize(List<PdfLine> lines) {
    float common = commonSize(lines);
    List<PdfLine> sentences = lines.stream().filter(BodyTextMetrics::isNoHeading).toList();
    List<PdfLine> larger =
        sentences.stream().filter(line -> common < SMALL_PRINT * line.size()).toList();
    boolean notice =
        !larger.isEmpty() && SENTENCES_PER_LARGER_ONE * larger.size() >= sentences.size();
    return notice ? commonSize(larger) : common;
  }

  private static boolean isNoHeading(PdfLine line) {
    return BulletMarks.isPlain(line)
        || (!line.bold()
            && line.text().length() >= PROSE_LENGTH / 2
            && LineWording.endsSentence(line.text()));
  }

  /** The size that most characters have. */
  static float commonSize(List<PdfLine> lines) {
    Map<Float, Integer> characters = new TreeMap<>();
    lines.forEach(
        line ->
            characters.merge(
                Math.round(line.size() * 10) / 10f, line.text().length(), Integer::sum));
    return characters.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(USUAL_SIZE);
  }

  /** The median distance below the long lines that stop in the middle of a sentence. */
  private static float leading(List<PdfLine> body) {
    List<Float> distances = new ArrayList<>();
    for (int i = 1; i < body.size(); i++) {
      PdfLine above = body.get(i - 1);
      float ems = (body.get(i).baseline() - above.baseline()) / above.size();
      boolean wrapped =
          above.text().length() >= PROSE_LENGTH
              && !LineWording.isClosed(above.text())
              && !BulletMarks.isPlain(body.get(i));
      if (wrapped && ems > 0 && ems < WIDEST_LEADING) {
        distances.add(ems);
      }
    }
    Collections.sort(distances);
    return distances.isEmpty() ? USUAL_LEADING : distances.get(distances.size() / 2);
  }

  /** Whether the line is set in larger type than running text. */
  boolean isLarge(PdfLine line) {
    return line.size() >= 1.15f * size;
  }

  boolean isSmallPrint(PdfLine line) {
    return line.size() < SMALL_PRINT * size && !line.isCode();
  }

  /** Whether no more than a line's usual distance lies between the two. */
  boolean areAdjacent(PdfLine above, PdfLine below) {
    float ems = Math.max(leading, USUAL_LEADING) * 1.16f;
    return below.baseline() - above.baseline()
        <= ems * Math.max(size, Math.max(above.size(), below.size()));
  }

  /** The room, in ems, that the line would have left had it taken the next one's first word. */
  float roomAfter(PdfLine line, PdfLine next) {
    return (right - line.right() - next.firstWordWidth()) / size;
  }
}
