package dev.relnotes.corpus.text;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the credentials in addresses: user info, secret query parameters and channel tokens. */
final class AddressSecrets {
  private static final String SCHEME_END = "://";
  private static final int LONGEST_BARE_USER_INFO = 256;

  private AddressSecrets() {}

  static void mark(String text, BitSet secret) {
    for (int at = text.indexOf(SCHEME_END); at >= 0; at = text.indexOf(SCHEME_END, at + 1)) {
      int start = at + SCHEME_END.length();
      int end = endOfAddress(text, start);
      int userEnd = endOfUserInfo(text, start, end);
      if (userEnd > start && !isSshUser(text, start, userEnd)) {
        secret.set(start, userEnd);
      }
      String address = text.substring(start, end);
      Matcher token = Forms.CHANNEL_TOKEN.matcher(text).region(start, end);
      if (address.contains("/t/") && token.find()) {
        secret.set(token.start(1), token.end(1));
      }
      Matcher parameter = Forms.PARAMETER.matcher(text).region(start, end);
      while (address.contains("=") && parameter.find()) {
        if (SecretNames.inQuery(parameter.group(1))) {
          secret.set(parameter.start(2), parameter.end(2));
        }
      }
    }
    for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
      markBareUserInfo(text, at, secret);
    }
  }

  static String without(String url) {
    int scheme = url.indexOf(SCHEME_END);
    if (scheme < 0) {
      return url;
    }
    int start = scheme + SCHEME_END.length();
    int userEnd = endOfUserInfo(url, start, url.length());
    String rest =
        url.substring(userEnd < 0 || isSshUser(url, start, userEnd) ? start : userEnd + 1);
    int hash = rest.contains("#") ? rest.indexOf('#') : rest.length();
    String[] pathAndQuery = rest.substring(0, hash).split("\\?", 2);
    return url.substring(0, start)
        + Forms.CHANNEL_TOKEN.matcher(pathAndQuery[0]).replaceFirst("")
        + (pathAndQuery.length == 1 ? "" : openParameters("?", pathAndQuery[1]))
        + (hash == rest.length() ? "" : openParameters("#", rest.substring(hash + 1)));
  }

  private static String openParameters(String opening, String parameters) {
    String open =
        Stream.of(parameters.split("&", -1))
            .filter(it -> !it.contains("=") || !SecretNames.inQuery(it.split("=", 2)[0]))
            .collect(joining("&"));
    return open.isEmpty() && !parameters.isEmpty() ? "" : opening + open;
  }

  /** A password may hold a quote, so one ends the address only where it closes a list's item. */
  private static int endOfAddress(String text, int start) {
    int at = start;
    while (at < text.length()
        && text.charAt(at) > ' '
        && !text.startsWith(SCHEME_END, at)
        && !(at + 1 < text.length()
            && "\"'".indexOf(text.charAt(at)) >= 0
            && ",:>".indexOf(text.charAt(at + 1)) >= 0)) {
      at++;
    }
    return at;
  }

  /**
   * Where the "@" before the host is, or -1. People leave "/", "#" and "@" in a password unescaped,
   * while an "@" in the path starts a revision or a digest.
   */
  private static int endOfUserInfo(String text, int start, int end) {
    String address = text.substring(start, end);
    if (address.indexOf('@') < 0) {
      return -1;
    }
    String authority = address.split("[/?#]", 2)[0];
    int last = authority.lastIndexOf('@');
    if (authority.indexOf(':') > 0 && !Forms.HOST_AND_PORT.matcher(authority).matches()) {
      Matcher host = Forms.AT_HOST.matcher(address);
      if (host.find(Math.max(last, 0))) {
        last = host.start();
      } else if (last < 0) {
        last = address.indexOf('@');
      }
    }
    return last < 0 || address.startsWith("@sha256:", last) ? -1 : start + last;
  }

  /** SSH takes no token for a user, and "git@" is part of the address. */
  private static boolean isSshUser(String text, int start, int userEnd) {
    return text.regionMatches(true, start - "ssh://".length(), "ssh", 0, 3)
        && !text.substring(start, userEnd).contains(":");
  }

  /** A proxy is often given without a scheme, as {@code me:password@proxy:3128}. */
  private static void markBareUserInfo(String text, int at, BitSet secret) {
    if (!Forms.AT_HOST.matcher(text).region(at, text.length()).lookingAt()) {
      return;
    }
    int start = at;
    while (start > 0 && at - start < LONGEST_BARE_USER_INFO && text.charAt(start - 1) > ' ') {
      start--;
    }
    String word = text.substring(start, at);
    if (word.indexOf(':') < 0
        || word.contains(SCHEME_END)
        || word.toLowerCase(Locale.ROOT).contains("mailto:")) {
      return;
    }
    Matcher user = Forms.BARE_USER_INFO.matcher(word);
    if (user.matches()) {
      secret.set(start + user.start(1), at);
    }
  }

  /** Compiled only when a text has an address. */
  private static final class Forms {
    static final Pattern HOST_AND_PORT =
        Pattern.compile("(?:\\[[^\\]@]*+]|[^:@]*+)(?::(?:\\d{1,5}+|\\$\\{?\\w++}?))?");
    static final Pattern AT_HOST =
        Pattern.compile(
            "@(?!sha\\d++:)(?:(?:[\\w-]{1,63}+\\.){1,9}+[a-zA-Z]{2,24}+|(?:\\d{1,3}+\\.){3}\\d{1,3}+"
                + "|localhost|[\\w-]{1,63}+:\\d{2,5}+)(?![\\w@-]|\\.\\w)");
    static final Pattern BARE_USER_INFO =
        Pattern.compile("(?:[\\w-]++=){0,2}[\"']?([a-zA-Z][\\w.%\\\\-]*+:[^:/].*+)");

    /** Forums have "/t/" too, but further down or before a title and a number. */
    static final Pattern CHANNEL_TOKEN =
        Pattern.compile(
            "(?<!/)/t/(?!\\d++(?:[/?#]|$))(?![a-z]++(?:-[a-z]++)*+/?$)([^/?#]++)(?!/\\d++(?![\\w.-]))");

    static final Pattern PARAMETER = Pattern.compile("[?&;#]([\\w.-]++)=([^&#\"'<>]*+)");
  }
}
