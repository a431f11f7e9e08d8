package dev.relnotes.ingest.read.pdf;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.jspecify.annotations.Nullable;

/** What a font says about its text, and the characters that its codes stand for. */
final class Typeface {
  private static final Pattern BOLD =
      Pattern.compile("(?i)bold|black|heavy|demi|medium$|cmbx|sfbx");
  private static final Pattern FIXED_PITCH =
      Pattern.compile(
          "(?i)mono(?!type)|courier|consol|menlo|typewriter|(?<!uni)code|cmtt|sftt|txtt");

  final boolean bold;
  final boolean code;
  private final PDFont font;
  private final Map<Integer, String> characters = new HashMap<>();

  Typeface(PDFont font) {
    this.font = font;
    String name = requireNonNullElse(font.getName(), "");
    // Only the name tells: FOP sets the fixed-pitch flag on every font.
    bold = BOLD.matcher(name).find();
    code = FIXED_PITCH.matcher(name).find();
  }

  String text(int glyph) {
    // Without the optimizing compiler, computeIfAbsent's lambda costs more than all else here.
    String text = characters.get(glyph);
    if (text == null) {
      text = plain(font.toUnicode(glyph));
      characters.put(glyph, text);
    }
    return text;
  }

  /** The characters that a user would type. Symbol fonts put their bullets at private codes. */
  static String plain(@Nullable String unicode) {
    if (unicode == null || unicode.isEmpty()) {
      return "";
    }
    char first = unicode.charAt(0);
    if (first >= '\uFB00' && first <= '\uFB06') {
      return Normalizer.normalize(unicode, Normalizer.Form.NFKC);
    }
    return switch (first) {
      case '\u2010', '\u2011', '\u2212', '\u00AD' -> "-";
      case '\u2215', '\u2044' -> "/";
      case '\u2216' -> "\\";
      case '\u02DC', '\u223C' -> "~";
      case '\u02C6' -> "^";
      case '\t' -> " ";
      default ->
          switch (Character.getType(first)) {
            case Character.SPACE_SEPARATOR -> " ";
            case Character.PRIVATE_USE -> "•";
            case Character.CONTROL, Character.FORMAT -> "";
            default -> unicode;
          };
    };
  }
}
