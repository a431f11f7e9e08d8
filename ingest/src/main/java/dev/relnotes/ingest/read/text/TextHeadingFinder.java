package dev.relnotes.ingest.read.text;

import dev.relnotes.ingest.outline.NumberedTitle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds headings by their rules, their numbers, or the shape of a changelog's entry. */
final class TextHeadingFinder {
  private static final int LONGEST_TITLE = 120;

  private static final Pattern RULE = Pattern.compile("[-=~*_#^/─━═]{3,}+");
  private static final Pattern BANNER = Pattern.compile("[-=*#]{2,}+ ++(\\w.*?) +[-=*#]{2,}+");
  private static final Pattern CLIPPED_NUMBER =
      Pattern.compile("((?:\\.\\d{1,2}){1,5})\\. ++(\\p{L}.*)");
  private static final String DATE =
      "(?:\\d{1,4}[-/]\\d{1,2}[-/]\\d{1,4}|(?:\\d{1,2} )?[A-Z][a-z]{2,8}\\.? (?:\\d{1,2},? )?\\d{4})";
  private static final String VERSION = "\\d++(?:[.-]\\w++){1,5}";
  private static final String NAMED_VERSION =
      "(?i:(?:version|release) v?|changes in (?:version )?v?|v)" + VERSION;
  private static final String DATED = "[-–,:( ]++(?i:released:? )?" + DATE + "\\)?";
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:%s[-–,: ]++%s|%s(?:%s)?|%s%s):?"
              .formatted(
                  DATE,
                  "(?:" + NAMED_VERSION + "|" + VERSION + ")",
                  NAMED_VERSION,
                  DATED,
                  VERSION,
                  DATED));

  /** The ways to mark a heading, from the most prominent. Numbered ones rank as underlined. */
  private enum Style {
    BOXED_HEAVY(10),
    BOXED(20),
    BANNER(30),
    UNDERLINED_HEAVY(40),
    UNDERLINED(50),
    UNDERLINED_LIGHT(60),
    ENTRY(70);

    private final int rank;

    Style(int rank) {
      this.rank = rank;
    }
  }

  private final List<TextLine> lines;
  private final Set<String> numberedChapters = new HashSet<>();
  private int at;
  private int chapter;
  private int lastHeading = -1;

  private TextHeadingFinder(List<TextLine> lines) {
    this.lines = lines;
    for (TextLine line : lines) {
      NumberedTitle title = NumberedTitle.of(line.text());
      if (title.depth() > 1 && isTitle(line)) {
        numberedChapters.add(title.number().get(0));
      }
    }
  }

  static List<TextSection> split(List<TextLine> lines) {
    TextHeadingFinder headings = new TextHeadingFinder(lines);
    List<TextSection> passages = new ArrayList<>(List.of(new TextSection(null, new ArrayList<>())));
    for (; headings.at < lines.size(); headings.at++) {
      TextLine line = lines.get(headings.at);
      TextHeading heading = headings.ruled(line);
      heading = heading == null && isTitle(line) ? headings.unruled(line) : heading;
      if (heading != null) {
        passages.add(new TextSection(heading, new ArrayList<>()));
      } else if (!isRule(line)) {
        passages.get(passages.size() - 1).lines().add(line);
      }
    }
    return passages;
  }

  static boolean isRule(TextLine line) {
    return RULE.matcher(line.text()).matches();
  }

  /** Whether it could be a heading that nothing but its number marks. */
  static boolean isTitle(TextLine line) {
    return line.indent() == 0
        && line.text().length() <= LONGEST_TITLE
        && (!line.text().endsWith(".") || NumberedTitle.isOnlyChapter(line.text()));
  }

  private @Nullable TextHeading ruled(TextLine line) {
    if (at + 1 == lines.size() || isRule(line) || line.text().length() > LONGEST_TITLE) {
      return null;
    }
    TextLine rule = lines.get(at + 1);
    boolean boxed =
        at > 0 && line.gap() == 0 && isRule(lines.get(at - 1)) && lines.get(at - 1).gap() > 0;
    boolean underlined = rule.gap() == 0 && isRule(rule);
    boolean alone = line.gap() > 0 || rule.text().length() == line.text().length();
    if (!underlined
        || !(boxed || (alone && line.indent() < 4 && !TextBlockParser.isBullet(line)))) {
      return null;
    }
    boolean heavy = "=*#━═".indexOf(rule.text().charAt(0)) >= 0;
    if (boxed) {
      return heading(heavy ? Style.BOXED_HEAVY : Style.BOXED, line.text(), line);
    }
    Style plain =
        "-─".indexOf(rule.text().charAt(0)) >= 0 ? Style.UNDERLINED : Style.UNDERLINED_LIGHT;
    return heading(heavy ? Style.UNDERLINED_HEAVY : plain, line.text(), line);
  }

  private @Nullable TextHeading unruled(TextLine line) {
    String text = line.text();
    if (NumberedTitle.isOnlyChapter(text) && at + 1 < lines.size()) {
      return heading(Style.UNDERLINED, text + " " + lines.get(++at).text(), line);
    }
    Matcher banner = BANNER.matcher(text);
    if (banner.matches()) {
      return heading(Style.BANNER, banner.group(1), line);
    }
    if (ENTRY.matcher(text).matches() && (line.gap() > 0 || opensList())) {
      return heading(Style.ENTRY, text, line);
    }
    // Download sites cut the first digit off, as they do the bullet.
    Matcher clipped = CLIPPED_NUMBER.matcher(text);
    if (clipped.matches()) {
      return heading(Style.UNDERLINED, "1" + text, line);
    }
    return isNumbered(line) ? heading(Style.UNDERLINED, text, line) : null;
  }

  private boolean opensList() {
    return at + 1 < lines.size() && TextBlockParser.isBullet(lines.get(at + 1));
  }

  /** A lone "1." is a list's unless "1.1." exists, and "11.7." after "1.2." is a version. */
  private boolean isNumbered(TextLine line) {
    NumberedTitle title = NumberedTitle.of(line.text());
    if (title.depth() == 0 || (line.gap() == 0 && lastHeading != at - 1)) {
      return false;
    }
    String first = title.number().get(0);
    if (Character.isLetter(line.text().charAt(0))) {
      return true;
    }
    int number = Integer.parseInt(first);
    return title.depth() == 1
        ? (numberedChapters.contains(first) && number > chapter)
            || (chapter > 0 && number == chapter + 1 && standsAsLabel(title))
        : chapter == 0 || number <= chapter + 2;
  }

  /** The next chapter may have no sections, but is worded as a title and set apart. */
  private boolean standsAsLabel(NumberedTitle title) {
    return LabelLines.isLabel(title.words())
        && at + 1 < lines.size()
        && lines.get(at + 1).gap() > 0
        && lines.get(at + 1).indent() == 0
        && !lines.get(at + 1).text().startsWith(chapter + 2 + ". ");
  }

  private TextHeading heading(Style style, String text, TextLine line) {
    lastHeading = at;
    NumberedTitle title = NumberedTitle.of(text);
    if (title.depth() > 0 && Character.isDigit(title.number().get(0).charAt(0))) {
      chapter = Integer.parseInt(title.number().get(0));
    }
    String words = title.words().replaceFirst(":$", "").replaceAll(" {2,}+", " ");
    return new TextHeading(style.rank + Math.max(1, title.depth()), words, line.place());
  }
}
