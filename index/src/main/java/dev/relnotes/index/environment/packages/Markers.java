package dev.relnotes.index.environment.packages;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Python's environment markers, as {@code sys_platform == "linux"}. An empty one always holds. To
 * the standard's grammar this adds {@code not (…)}. A lock can have megabytes of them, so each is
 * read once for all the settings, and each distinct comparison is made once.
 */
public final class Markers {
  private static final int DEEPEST_NESTING = 200;
  private static final Pattern TOKEN =
      Pattern.compile("\"[^\"]*+\"|'[^']*+'|not\\s++in\\b|[\\w.]++|[=!<>~]++|\\S");

  private final List<Map<String, String>> settings;
  private final Map<List<String>, Truth> comparisons = new HashMap<>();
  private final Deque<String> tokens = new ArrayDeque<>();

  /** A bit for each setting in which something is surely true, and surely false. */
  private record Truth(BigInteger yes, BigInteger no) {
    static final Truth UNKNOWN = new Truth(BigInteger.ZERO, BigInteger.ZERO);

    Truth and(Truth other) {
      return new Truth(yes.and(other.yes), no.or(other.no));
    }

    Truth or(Truth other) {
      return new Truth(yes.or(other.yes), no.and(other.no));
    }

    Truth not() {
      return new Truth(no, yes);
    }

    Truth with(int setting, boolean holds) {
      return holds ? new Truth(yes.setBit(setting), no) : new Truth(yes, no.setBit(setting));
    }
  }

  /** Each setting gives values to some of the variables. */
  public Markers(List<Map<String, String>> settings) {
    this.settings = settings;
  }

  /** False only where the variables that have a value rule it out. */
  public static boolean mayHold(String marker, Map<String, String> values) {
    return new Markers(List.of(values)).mayHoldIn(marker).test(0);
  }

  /** The same for each setting, by its place in the list. */
  public IntPredicate mayHoldIn(String marker) {
    tokens.clear();
    TOKEN.matcher(marker).results().forEach(it -> tokens.add(it.group()));
    Truth read = any(0);
    Truth truth = tokens.isEmpty() ? read : Truth.UNKNOWN;
    return setting -> !truth.no.testBit(setting);
  }

  public static String anyOf(List<String> markers) {
    return markers.contains("") ? "" : String.join(" or ", new LinkedHashSet<>(markers));
  }

  /** The marker of what applies where none of these, which are not empty, holds. */
  public static String noneOf(List<String> markers) {
    return markers.isEmpty() ? "" : "not (" + anyOf(markers) + ")";
  }

  private Truth any(int depth) {
    Truth truth = all(depth);
    while (take("or")) {
      truth = truth.or(all(depth));
    }
    return truth;
  }

  private Truth all(int depth) {
    Truth truth = one(depth);
    while (take("and")) {
      truth = truth.and(one(depth));
    }
    return truth;
  }

  private Truth one(int depth) {
    if (depth > DEEPEST_NESTING) {
      return Truth.UNKNOWN;
    } else if (take("not")) {
      return one(depth + 1).not();
    } else if (take("(")) {
      Truth inner = any(depth + 1);
      return take(")") ? inner : Truth.UNKNOWN;
    } else if (tokens.size() < 3) {
      tokens.clear();
      return Truth.UNKNOWN;
    }
    return comparisons.computeIfAbsent(
        List.of(tokens.remove(), tokens.remove(), tokens.remove()),
        it -> compare(it.get(0), it.get(1), it.get(2)));
  }

  private Truth compare(String leftToken, String operator, String rightToken) {
    Truth truth = Truth.UNKNOWN;
    for (int i = 0; i < settings.size(); i++) {
      String left = value(leftToken, settings.get(i));
      String right = value(rightToken, settings.get(i));
      if (left == null || right == null) {
        continue;
      }
      if (operator.endsWith("in")) {
        truth = truth.with(i, right.contains(left) == operator.equals("in"));
      } else if (left.matches("\\d[\\d.]*+") && right.matches("\\d.*+")) {
        truth = truth.with(i, VersionClauses.allow(operator + right, left));
      } else if (operator.matches("===?|!=")) {
        truth = truth.with(i, left.equals(right) != operator.equals("!="));
      }
    }
    return truth;
  }

  private static @Nullable String value(String token, Map<String, String> values) {
    return token.length() > 1 && (token.startsWith("\"") || token.startsWith("'"))
        ? token.substring(1, token.length() - 1)
        : values.get(token.replace('.', '_'));
  }

  private boolean take(String token) {
    return token.equals(tokens.peek()) && tokens.poll() != null;
  }
}
