package dev.relnotes.corpus.note;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A run of a note's running text: plain words, a code span, or a link's words.
 *
 * @param url a link's address, always http or https
 */
public record InlineRun(String text, boolean code, @Nullable String url) {
  private static final Pattern CODE = Pattern.compile("`([^`\\n]++)`");
  private static final Pattern MARKUP =
      Pattern.compile(CODE.pattern() + "|\\[([^\\[\\]\\n]++)]\\((https?://[^)\\s]++)\\)");

  /** Splits running text at its code spans and links. All else in it is literal. */
  public static List<InlineRun> parse(String text) {
    return parse(text, MARKUP);
  }

  /** For text that may repeat a user's words, of which none may become a link. */
  public static List<InlineRun> parseCode(String text) {
    return parse(text, CODE);
  }

  private static List<InlineRun> parse(String text, Pattern marks) {
    List<InlineRun> runs = new ArrayList<>();
    Matcher markup = marks.matcher(text);
    int done = 0;
    while (markup.find(nextMark(text, done))) {
      if (markup.start() > done) {
        runs.add(new InlineRun(text.substring(done, markup.start()), false, null));
      }
      runs.add(
          markup.group(1) != null
              ? new InlineRun(markup.group(1), true, null)
              : new InlineRun(markup.group(2).replace("`", ""), false, markup.group(3)));
      done = markup.end();
    }
    if (done < text.length()) {
      runs.add(new InlineRun(text.substring(done), false, null));
    }
    return runs;
  }

  /** Most text has no mark, and the pattern is slow to pass over it. */
  private static int nextMark(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '`' && text.charAt(at) != '[') {
      at++;
    }
    return at;
  }
}
