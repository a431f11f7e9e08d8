package dev.relnotes.index.environment.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what carriers of output put before each line. Not thread-safe. */
final class LinePrefixes {
  private static final String CLOCK =
      "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?(?:Z|[+-]\\d\\d:?\\d\\d)?";
  private static final String STAMP = "(?:\\d{2,4}[-/]\\d\\d[-/]\\d{2,4}[T ])?" + CLOCK;
  private static final String DAY = "(?:[A-Z][a-z]{2} ){1,2} ?\\d{1,2} " + CLOCK;
  private static final int MOST_PREFIXES = 12;

  /** A time, a container runtime's stream, or the number of a rank or of an MSBuild project. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          STAMP + "(?: std(?:out|err) [FP]| \\d\\d[OE]\\+?)?(?:\\s|$)|\\d{1,3}>|\\d{1,4}: ");

  /** A time, the kernel's uptime, a pod, a rank, a Ray worker, or a step of a Docker build. */
  private static final Pattern MARKED =
      Pattern.compile(
          "\\[(?:%s|%s \\d{4}| *+\\d++\\.\\d{3,6}|pod/[^\\]\\s]++|rank\\d++)]:?"
                  .formatted(STAMP, DAY)
              + "|\\([\\w.]{1,60} pid=\\d++[^)]{0,40}\\)|#\\d{1,3} \\d++\\.\\d++(?: |$)");

  private static final Pattern SYSLOG = Pattern.compile(DAY + " \\S++ [\\w.-]++(?:\\[\\d++])?: ");

  /** A service of Docker Compose, or a pod by the random end of its name. */
  private static final Pattern SERVICE =
      Pattern.compile(
          "[a-z][\\w.-]{0,60}[-_]\\d{1,3} ++\\|(?: |$)|[a-z][a-z\\d-]{0,80}-(?=[a-z]*+\\d)[a-z\\d]{5}:? ");

  private final Matcher numbered = NUMBERED.matcher("");
  private final Matcher marked = MARKED.matcher("");
  private final Matcher syslog = SYSLOG.matcher("");
  private final Matcher service = SERVICE.matcher("");

  String strip(String line) {
    int at = 0;
    for (int count = 0; count < MOST_PREFIXES; count++) {
      while (at < line.length() && (line.charAt(at) <= ' ' || line.charAt(at) == '>')) {
        at++;
      }
      int end = at < line.length() ? endOfPrefix(line, at) : at;
      if (end == at) {
        break;
      }
      at = end;
    }
    return line.substring(at).strip();
  }

  private int endOfPrefix(String line, int at) {
    char first = line.charAt(at);
    Matcher form;
    if (first >= '0' && first <= '9') {
      form = numbered;
    } else if (first == '[' || first == '(' || first == '#') {
      form = marked;
    } else if (first >= 'A' && first <= 'Z' && line.startsWith(" ", at + 3)) {
      form = syslog;
    } else if (first >= 'a' && first <= 'z' && firstWordHasDigit(line, at)) {
      form = service;
    } else {
      return at;
    }
    return form.reset(line).region(at, line.length()).lookingAt() ? form.end() : at;
  }

  private static boolean firstWordHasDigit(String line, int start) {
    for (int at = start; at < line.length() && line.charAt(at) != ' '; at++) {
      if (Character.isDigit(line.charAt(at))) {
        return true;
      }
    }
    return false;
  }
}
