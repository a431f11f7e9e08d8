package dev.relnotes.ingest.read.text;

import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.NumberedTitle;
import dev.relnotes.ingest.outline.OmittedText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes the running headers and footers out of text that was printed to pages. */
final class PageBreaks {
  private static final int LINES_ABOVE = 3;
  private static final int FEWEST_PAGES = 3;
  private static final int LONGEST = 200;
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?<![\\w.])\\d{1,4}+(?![\\w.])|\\b[ivx]++$| ++");

  /** A footer with its page number, which shows a page's end where the form feed is lost. */
  private static final Pattern FOOTER = Pattern.compile("[^|]*+\\| ++(?:\\d{1,3}|[ivx]{1,4})$");

  private PageBreaks() {}

  /** They are the lines beside a page's end that recur there, numbers aside. */
  static List<TextLine> strip(String document, List<TextLine> lines, List<OmittedText> omissions) {

    BitSet running = new BitSet();
    for (List<Integer> alike : besidePageEnds(document, lines).values()) {
      if (alike.size() >= FEWEST_PAGES) {
        alike.forEach(running::set);
      }
    }
    List<TextLine> kept = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      TextLine line = lines.get(i);
      if (running.get(i)) {
        omissions.add(line.omitted("running header or footer"));
      } else {
        kept.add(
            i > 0 && running.get(i - 1)
                ? new TextLine(
                    line.number(),
                    LineWording.startsLowerCase(line.text()) ? 0 : 1,
                    line.indent(),
                    line.text())
                : line);
      }
    }
    return kept;
  }

  private static Map<String, List<Integer>> besidePageEnds(String document, List<TextLine> lines) {
    BitSet beside = new BitSet();
    int number = 0;
    int at = 0;
    for (Iterator<String> raw = TextLine.rawLines(document).iterator(); raw.hasNext(); ) {
      number++;
      while (at < lines.size() && lines.get(at).number() < number) {
        at++;
      }
      String line = raw.next();
      if (line.indexOf('\f') >= 0 || FOOTER.matcher(line).lookingAt()) {
        beside.set(Math.max(0, at - LINES_ABOVE), Math.min(lines.size(), at + 1));
      }
    }
    return beside.stream()
        .filter(
            i ->
                lines.get(i).text().length() <= LONGEST
                    && !TextBlockParser.isBullet(lines.get(i))
                    && !NumberedTitle.isOnlyChapter(lines.get(i).text()))
        .boxed()
        .collect(
            Collectors.groupingBy(i -> PAGE_NUMBER.matcher(lines.get(i).text()).replaceAll("")));
  }
}
