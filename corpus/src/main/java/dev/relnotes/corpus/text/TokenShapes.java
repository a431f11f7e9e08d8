package dev.relnotes.corpus.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the credentials that their own form, or the command around them, gives away. */
final class TokenShapes {
  private static final String LONG = "([\\w-]{16,}+)";
  private static final String WITH_DIGIT = "(?=[\\w.~+/-]{0,60}?\\d)";
  private static final String ARGUMENT = "(\"[^\"\\r\\n]++\"|'[^'\\r\\n]++'|[^\\s-]\\S*+)";
  private static final String SAME_COMMAND = "[^\\r\\n|;&]{0,200}?";

  /**
   * @param opening starts a word; a text without it is not searched
   * @param rest follows it, with the secret as its one group
   * @param whole whether the opening is a part of the secret
   */
  private record Shape(String opening, String rest, boolean whole) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape("hf_", "([a-zA-Z\\d]{16,}+)(?!_)", true),
          new Shape("gh", "[pousr]_([a-zA-Z\\d]{16,}+)", true),
          new Shape("github_pat_", LONG, true),
          new Shape("gl", "(?:pat|dt|rt|cbt|ptt)-([\\w.-]{16,}+)", true),
          new Shape("nvapi-", LONG, true),
          new Shape("pypi-AgE", LONG, true),
          new Shape("dckr_pat_", LONG, true),
          new Shape("npm_", "([a-zA-Z\\d]{36}+)", true),
          new Shape("xox", "[abeprs]-" + LONG, true),
          new Shape("AIza", "([\\w-]{35}+)", true),
          new Shape("ya29.", "([\\w.-]{16,}+)", true),
          new Shape("AKIA", "([A-Z\\d]{16}+)", true),
          new Shape("ASIA", "([A-Z\\d]{16}+)", true),
          new Shape("sk-", "(?=[\\w-]{0,60}?[A-Z\\d])" + LONG, true),
          new Shape("eyJ", "([\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+)", true),
          new Shape("Bearer ", WITH_DIGIT + "([\\w.~+/=-]{8,}+)", false),
          new Shape("hooks.slack.com/", "([\\w/]++)", false),
          new Shape(
              "curl ", SAME_COMMAND + "(?<= )(?:-[uU] ?|--(?:proxy-)?user[ =])" + ARGUMENT, false),
          new Shape("login ", SAME_COMMAND + "(?<= )-p[ =]" + ARGUMENT, false),
          new Shape("login ", "\\S{1,200}+\\s{1,40}+password[ \\t]++(\\S++)", false),
          new Shape("wandb login ", "(?:--\\w++ )?(\\w{8,}+)", false),
          new Shape("sshpass ", "-p ?" + ARGUMENT, false),
          new Shape("echo ", ARGUMENT + " ?\\|" + SAME_COMMAND + "--password-stdin", false),
          new Shape("\"auth\"", ": ?\"([\\w+/=]{8,}+)", false));

  private static final Map<Character, List<Shape>> BY_FIRST_LETTER = new HashMap<>();

  static {
    for (Shape shape : SHAPES) {
      BY_FIRST_LETTER
          .computeIfAbsent(shape.opening().charAt(0), unused -> new ArrayList<>())
          .add(shape);
    }
  }

  private static final String KEY_EDGE = "PRIVATE KEY";

  private TokenShapes() {}

  static void mark(String text, BitSet secret) {
    IdentityHashMap<Shape, Matcher> compiled = new IdentityHashMap<>();
    boolean inWord = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((!inWord || c == '"') && BY_FIRST_LETTER.containsKey(c) && !secret.get(at)) {
        for (Shape shape : BY_FIRST_LETTER.getOrDefault(c, List.of())) {
          if (text.startsWith(shape.opening(), at)) {
            mark(
                text,
                at,
                shape,
                compiled.computeIfAbsent(
                    shape,
                    it -> Pattern.compile(it.rest()).matcher(text).useTransparentBounds(true)),
                secret);
          }
        }
      }
      inWord = NamedSecrets.isNamePart(c);
    }
    if (text.contains(KEY_EDGE)) {
      markPrivateKeys(text, secret);
    }
  }

  private static void mark(String text, int at, Shape shape, Matcher rest, BitSet secret) {
    int start = at + shape.opening().length();
    // A command ends where the next of its kind starts, so that no text is searched twice.
    int next = shape.opening().endsWith(" ") ? text.indexOf(shape.opening(), start) : -1;
    if (rest.region(start, next < 0 ? text.length() : next).lookingAt()) {
      secret.set(shape.whole() ? at : rest.start(1), rest.end(1));
    }
  }

  /** A key that was cut off ends with its last line of Base64. */
  private static void markPrivateKeys(String text, BitSet secret) {
    Matcher key =
        Pattern.compile(
                "-----BEGIN [A-Z\\d ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----"
                    + "(?:((?:[^-]|-(?!----)){0,16000}+)(?=-----END)|((?:\\s*+[\\w+/=\\\\]{16,}+)*+))")
            .matcher(text);
    while (key.find()) {
      int body = key.start(1) >= 0 ? 1 : 2;
      for (int at = key.start(body); at < key.end(body); at++) {
        secret.set(at, text.charAt(at) != '\n' && text.charAt(at) != '\r');
      }
    }
  }
}
