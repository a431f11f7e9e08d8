package dev.relnotes.corpus.release;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A release as people and headings write it, before any product's releases are consulted.
 *
 * @param written the version in its maker's punctuation, as {@code 1.2.0-rc.1}
 * @param update the N of "Update N", and 0 for "GA"
 */
record ReleaseSpelling(Version version, @Nullable Integer update, String written) {
  private static final Pattern QUALIFIED =
      Pattern.compile("(.*\\d)[ _-]?(?:ga|(?:update|u)[ _-]?(\\d{1,2}))");
  private static final Pattern LEAD = Pattern.compile("^(?:cuda|toolkit|release|version|[ _-])+");

  // Python's packages write 1.2.0a1 and 1.2.0b1.
  private static final Pattern SHORT_ALPHA = Pattern.compile("(?<=\\d)a(?=\\d*+$)");
  private static final Pattern SHORT_BETA = Pattern.compile("(?<=\\d)b(?=\\d*+$)");

  private static final Pattern RUNTIME_NUMBER = Pattern.compile("([1-9]\\d?)0(\\d)0");

  static Optional<ReleaseSpelling> parse(String typed, Scheme scheme) {
    String normal = normal(typed);
    String text =
        SHORT_BETA.matcher(SHORT_ALPHA.matcher(normal).replaceFirst("alpha")).replaceFirst("beta");
    Matcher runtime = RUNTIME_NUMBER.matcher(text);
    if (scheme == Scheme.UPDATES && runtime.matches()) {
      text = runtime.group(1) + "." + runtime.group(2);
    }
    Matcher qualified = QUALIFIED.matcher(text);
    if (!qualified.matches()) {
      String written =
          normal.startsWith("v") || normal.startsWith("r") ? normal.substring(1) : normal;
      return Version.parse(text).map(version -> new ReleaseSpelling(version, null, written));
    }
    int update = qualified.group(2) == null ? 0 : Integer.parseInt(qualified.group(2));
    return Version.parse(qualified.group(1))
        .map(version -> new ReleaseSpelling(version, update, version.toString()));
  }

  static String normal(String typed) {
    return LEAD.matcher(typed.strip().toLowerCase(Locale.ROOT)).replaceFirst("");
  }

  /** The name that a product with updates gives this spelling, where it is one of an update. */
  String updateName() {
    return update == null || update == 0
        ? version.series()
        : version.series() + " Update " + update;
  }
}
