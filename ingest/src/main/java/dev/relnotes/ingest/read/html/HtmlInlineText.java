package dev.relnotes.ingest.read.html;

import dev.relnotes.ingest.outline.LinkAddress;
import dev.relnotes.ingest.read.DocumentLimits;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Gathers inline markup into one line that keeps only code spans and links. */
final class HtmlInlineText {
  private static final Set<String> CODE = Set.of("code", "samp", "tt", "kbd", "pre");
  private static final Set<String> BOLD = Set.of("b", "strong");
  private static final Pattern MATH_FENCE = Pattern.compile("^\\\\[(\\[]|\\\\[)\\]]$");

  private final StringBuilder text = new StringBuilder();
  private boolean hasPlainWords;

  /** All of an element on one line, whatever blocks it holds. */
  static String of(Element element) {
    HtmlInlineText line = new HtmlInlineText();
    line.addChildren(element, false, 0);
    return line.text();
  }

  /** With single spaces, and without soft hyphens, zero-width marks and icon fonts' glyphs. */
  static String tidy(String raw) {
    StringBuilder line = new StringBuilder(raw.length());
    boolean gap = false;
    for (int at = 0; at < raw.length(); ) {
      int c = raw.codePointAt(at);
      at += Character.charCount(c);
      switch (Character.getType(c)) {
        case Character.FORMAT, Character.PRIVATE_USE -> {}
        case Character.SPACE_SEPARATOR,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR,
            Character.CONTROL ->
            gap = !line.isEmpty();
        default -> {
          (gap ? line.append(' ') : line).appendCodePoint(c);
          gap = false;
        }
      }
    }
    return line.toString();
  }

  void add(Node node) {
    add(node, false, 0);
  }

  String text() {
    return tidy(text.toString());
  }

  /** Whether every word so far is bold. */
  boolean strong() {
    return !hasPlainWords;
  }

  private void add(Node node, boolean bold, int depth) {
    DocumentLimits.checkDepth(depth);
    if (node instanceof TextNode words) {
      append(words.getWholeText(), bold);
    } else if (node instanceof Element element) {
      addElement(element, bold, depth);
    }
  }

  private void addElement(Element element, boolean bold, int depth) {
    String tag = element.normalName();
    if (CODE.contains(tag)) {
      addCode(element, bold);
    } else if (element.hasClass("math")) {
      append(MATH_FENCE.matcher(element.text()).replaceAll(""), bold);
    } else if (element.hasClass("footnote-reference")) {
      append(" [" + element.text().replaceAll("[\\[\\]]", "") + "]", bold);
    } else if (tag.equals("a")) {
      addLink(element, bold, depth);
    } else if (tag.equals("sup") && isExponent(element.text())) {
      append("^" + element.text(), bold);
    } else {
      String gap = HtmlBlockWalker.breaksLine(element) ? " " : "";
      text.append(gap);
      addChildren(element, bold || BOLD.contains(tag), depth);
      text.append(gap);
    }
  }

  private void addChildren(Element element, boolean bold, int depth) {
    for (Node child : element.childNodes()) {
      add(child, bold, depth + 1);
    }
  }

  /** Without its mark, 2 to the 31st would read as 231. */
  private boolean isExponent(String raised) {
    return !text.isEmpty()
        && Character.isDigit(text.charAt(text.length() - 1))
        && !raised.matches("st|nd|rd|th|\\W*+");
  }

  private void addCode(Element code, boolean bold) {
    int start = text.length();
    append(code.wholeText(), bold);
    if (text.indexOf("`", start) < 0) {
      enclose(start, "`", "`");
    }
  }

  private void addLink(Element link, boolean bold, int depth) {
    int start = text.length();
    addChildren(link, bold, depth);
    String words = text.substring(start).strip();
    String address = link.absUrl("href");
    boolean citable = address.startsWith("http://") || address.startsWith("https://");
    if (citable && !words.equals(address) && !words.contains("[") && !words.contains("]")) {
      enclose(start, "[", "](" + LinkAddress.encode(address) + ")");
    }
  }

  /** Puts marks around the words from {@code start} on, and leaves spaces outside the marks. */
  private void enclose(int start, String open, String close) {
    String raw = text.substring(start);
    String words = tidy(raw);
    if (words.isEmpty()) {
      return;
    }
    text.setLength(start);
    if (open.equals("`") && start > 0 && text.charAt(start - 1) == '`' && raw.startsWith(words)) {
      text.setLength(start - 1);
    } else {
      text.append(raw.charAt(0) == words.charAt(0) ? "" : " ").append(open);
    }
    text.append(words).append(close);
    text.append(raw.endsWith(words.substring(words.length() - 1)) ? "" : " ");
  }

  private void append(String words, boolean bold) {
    hasPlainWords |= !bold && words.chars().anyMatch(Character::isLetterOrDigit);
    text.append(words);
  }
}
