package dev.relnotes.ingest.read.text;

import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.NumberedTitle;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.SourcePosition;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line that is not blank.
 *
 * @param gap how many blank lines stand above it
 * @param text without its indent and trailing space, tabs expanded
 */
record TextLine(int number, int gap, int indent, String text) {
  private static final int TAB_STOP = 8;
  private static final int LAST_TAB_STOP = 120;
  private static final int LONGEST_HEADING = 100;
  private static final int LONGEST_PERMALINK = 8;
  private static final Pattern PERMALINK =
      Pattern.compile("(?:[\\p{Ll}\\d)]#|[\\w)] ?[¶\\p{Co}]) *+$");

  /** Bullets that no word begins with, so that they need no space after them. */
  private static final String SOLID_BULLETS = "•◦‣▪■●○▶►";

  static List<TextLine> split(String document) {
    List<TextLine> lines = new ArrayList<>();
    int number = 0;
    int gap = 1;
    boolean afterHeading = false;
    for (Iterator<String> raw = rawLines(document).iterator(); raw.hasNext(); ) {
      String written = raw.next();
      String line = visible(written);
      number++;
      if (line.isBlank()) {
        gap++;
      } else {
        String text = line.stripLeading();
        int indent = line.length() - text.length();
        // A permalink's mark shows a heading, which no line above or below runs into.
        boolean heading = text.length() <= LONGEST_HEADING && endsInPermalink(written);
        String words = heading ? text.strip().replaceFirst("#$", "") : text.stripTrailing();
        lines.add(
            new TextLine(number, heading || afterHeading ? Math.max(1, gap) : gap, indent, words));

        gap = 0;
        afterHeading = heading && NumberedTitle.of(words).depth() == 0;
      }
    }
    return lines;
  }

  private static boolean endsInPermalink(String line) {
    int from = Math.max(0, line.stripTrailing().length() - LONGEST_PERMALINK);
    return PERMALINK.matcher(line).region(from, line.length()).find();
  }

  /** A line end that was converted for Windows twice is still one. */
  static Stream<String> rawLines(String document) {
    return document.replace("\r\r\n", "\n").lines();
  }

  /** Leaves out what has no width, and the icon-font glyphs that a copied page brings along. */
  private static String visible(String raw) {
    StringBuilder line = new StringBuilder(raw.length());
    for (int i = 0; i < raw.length(); i++) {
      char c = raw.charAt(i);
      switch (Character.getType(c)) {
        case Character.SPACE_SEPARATOR -> line.append(' ');
        case Character.CONTROL -> line.append(c == '\t' ? tab(line.length()) : "");
        case Character.PRIVATE_USE -> line.append(line.isEmpty() ? "•" : "");
        case Character.FORMAT -> {}
        default ->
            line.append(c == '¶' ? ' ' : c)
                .append(
                    SOLID_BULLETS.indexOf(c) >= 0
                            && i + 1 < raw.length()
                            && Character.isLetter(raw.charAt(i + 1))
                        ? " "
                        : "");
      }
    }
    return line.toString();
  }

  private static String tab(int column) {
    return column < LAST_TAB_STOP ? " ".repeat(TAB_STOP - column % TAB_STOP) : " ";
  }

  /** The column after its last character. */
  int end() {
    return indent + text.length();
  }

  int words() {
    int words = 1;
    for (int i = 1; i < text.length(); i++) {
      if (text.charAt(i) == ' ' && text.charAt(i - 1) != ' ') {
        words++;
      }
    }
    return words;
  }

  /** What follows its first word, in the column where that stands. */
  TextLine afterFirstWord() {
    String rest = text.substring(LineWording.firstWord(text).length()).stripLeading();
    return new TextLine(number, gap, end() - rest.length(), rest);
  }

  SourcePosition place() {
    return SourcePosition.onLine(number);
  }

  OmittedText omitted(String reason) {
    return new OmittedText(text, reason, place());
  }
}
