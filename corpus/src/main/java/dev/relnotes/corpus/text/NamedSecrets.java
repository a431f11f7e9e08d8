package dev.relnotes.corpus.text;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the values that are given to a secret's name: {@code NAME=value}, {@code "name": "value"},
 * {@code ENV NAME value} and {@code --name value}. A variable that is expanded into a secret is one
 * too, whatever its name.
 */
final class NamedSecrets {
  private static final int LONGEST_NAME = 100;
  private static final int LONGEST_GAP = 40;

  /** How long a chain of variables is followed. Each link costs one pass over the text. */
  private static final int MOST_EXPANSIONS = 4;

  private final String text;
  private final BitSet secret;
  private final Predicate<String> isSecret;

  private NamedSecrets(String text, BitSet secret, Predicate<String> isSecret) {
    this.text = text;
    this.secret = secret;
    this.isSecret = isSecret;
  }

  static void mark(String text, BitSet secret) {
    // A long text has few names, many times over.
    Map<String, Boolean> judged = new HashMap<>();
    new NamedSecrets(text, secret, name -> judged.computeIfAbsent(name, SecretNames::saysSecret))
        .scan();
    Set<String> expanded = new HashSet<>();
    for (int i = 0; i < MOST_EXPANSIONS && expanded.addAll(variablesIn(text, secret)); i++) {
      new NamedSecrets(text, secret, expanded::contains).scan();
    }
  }

  private static Set<String> variablesIn(String text, BitSet secret) {
    Set<String> names = new HashSet<>();
    int end = 0;
    for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(end)) {
      end = secret.nextClearBit(at);
      Forms.VARIABLE.matcher(text).region(at, end).results().forEach(it -> names.add(it.group(1)));
    }
    return names;
  }

  private void scan() {
    int at = 0;
    while (at < text.length()) {
      int start = at;
      while (isNamePart(charAt(at))) {
        at++;
      }
      at = at == start ? at + 1 : at - start > LONGEST_NAME ? at : afterValue(start, at);
    }
  }

  /** Marks the value of the name between the two places, if it has a secret one. */
  private int afterValue(int start, int end) {
    int closed = charAt(end) == '\\' ? end + 1 : end;
    closed = isQuote(charAt(closed)) ? closed + (charAt(closed + 1) == ']' ? 2 : 1) : end;
    int sign = afterBlanks(closed);
    boolean assigned = charAt(sign) == '=' || charAt(sign) == ':';
    boolean option = text.startsWith("--", start);
    boolean declared = text.startsWith("ENV ", start - 4) || text.startsWith("ARG ", start - 4);
    if (!(assigned || option || declared) || !isSecret.test(text.substring(start, end))) {
      return end;
    }
    String name = text.substring(start, end);
    if (!assigned) {
      int value = closed > end && charAt(sign) == ',' ? afterBlanks(sign + 1) : sign;
      return value == closed || charAt(value) == '-' ? end : markValue(name, value, declared);
    }
    int after = text.startsWith(":=", sign) ? sign + 2 : sign + 1;
    int value = afterBlanks(after);
    if (charAt(after) == charAt(sign) || secret.get(value)) {
      return end;
    }
    boolean quoted = isQuote(charAt(value)) || charAt(value) == '\\';
    if (charAt(sign) == ':' && after == sign + 1) {
      boolean header = name.toLowerCase(Locale.ROOT).matches(".*(?:authorization|cookie)");
      boolean prose = name.chars().allMatch(Character::isLetter) && followsWord(start);
      boolean tag = charAt(start - 1) == '/' && value == after;
      return tag || (prose && !header && !quoted && !looksAt(Forms.NO_WORD, value))
          ? end
          : markValue(name, value, header || startsLine(start));
    }
    boolean spaced = sign > closed;
    boolean code = (spaced || !SecretNames.isUpperCase(name)) && looksAt(Forms.CODE, value);
    boolean empty = !spaced && value > after && after == sign + 1;
    return code || empty ? end : markValue(name, value, false);
  }

  /**
   * @param toLineEnd whether a value without quotes may hold blanks
   */
  private int markValue(String name, int value, boolean toLineEnd) {
    boolean escaped = charAt(value) == '\\' && isQuote(charAt(value + 1));
    int opening = escaped ? value + 1 : value;
    boolean quoted = isQuote(charAt(opening));
    int start = quoted ? opening + 1 : value;
    if (looksAt(Forms.SWITCH, start)
        || (!SecretNames.isUpperCase(name) && looksAt(Forms.VERSION, start))) {
      return value;
    }
    int end = start;
    if (quoted) {
      while (!endsLine(end) && charAt(end) != charAt(opening)) {
        end += !escaped && charAt(end) == '\\' && !endsLine(end + 1) ? 2 : 1;
      }
      end -= escaped && end > start && charAt(end - 1) == '\\' ? 1 : 0;
    } else {
      while (!endsLine(end) && (toLineEnd || charAt(end) > ' ') && !closesQuote(end)) {
        end++;
      }
      while (end > start && " ;,\\".indexOf(charAt(end - 1)) >= 0) {
        end--;
      }
    }
    secret.set(start, end);
    return end;
  }

  private boolean closesQuote(int at) {
    return isQuote(charAt(at)) && (charAt(at + 1) <= ' ' || ",;)]}".indexOf(charAt(at + 1)) >= 0);
  }

  private boolean followsWord(int start) {
    return charAt(start - 1) == ' ' && Character.isLetter(charAt(start - 2));
  }

  private boolean startsLine(int start) {
    int at = start - 1;
    while (charAt(at) == ' ' || charAt(at) == '\t') {
      at--;
    }
    return endsLine(at);
  }

  private boolean looksAt(Pattern form, int at) {
    return at <= text.length() && form.matcher(text).region(at, text.length()).lookingAt();
  }

  private int afterBlanks(int from) {
    int at = from;
    while (at - from < LONGEST_GAP && (charAt(at) == ' ' || charAt(at) == '\t')) {
      at++;
    }
    return at;
  }

  private boolean endsLine(int at) {
    return charAt(at) == '\n' || charAt(at) == '\r';
  }

  /** A line break beyond either end. */
  private char charAt(int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : '\n';
  }

  private static boolean isQuote(char c) {
    return c == '"' || c == '\'';
  }

  static boolean isNamePart(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= '0' && c <= '9')
        || (c >= 'A' && c <= 'Z')
        || c == '_'
        || c == '-';
  }

  /** Compiled only when a text names a secret. */
  private static final class Forms {
    static final Pattern VARIABLE = Pattern.compile("\\$[{(]?(\\w++)");
    static final Pattern SWITCH =
        Pattern.compile(
            "(?i)(?:true|false|none|null|nullptr|yes|no|on|off|\\d|[{\\[|>])(?![^\\s\"',;)])");

    /** Packages have such names too, as tiktoken does. */
    static final Pattern VERSION =
        Pattern.compile("[\\^~<>=!]{0,2}+ ?\\d{1,4}+\\.[\\d*]{1,4}+(?![a-zA-Z\\d])|\\*[\"']");

    /** A call, an element or a statement of a program. */
    static final Pattern CODE =
        Pattern.compile(
            "[a-zA-Z_&*][\\w.:<>-]{0,80}+(?:[(\\[](?=[^\\n]{0,200}?[)\\]]|\\r?\\n)|;(?!\\S))");

    /** In a sentence, as "unexpected token: foo", only what is no word or symbol is a secret. */
    static final Pattern NO_WORD = Pattern.compile("(?=\\S{6})[a-zA-Z-]{0,80}+[\\d!@#$%^&*+]");
  }
}
