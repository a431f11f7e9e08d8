package dev.relnotes.ingest.read.pdf;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.HeaderTable;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDCIDFontType2;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** What a font says about its text, and the characters that its codes stand for. */
final class Typeface {
  private static final Pattern BOLD =
      Pattern.compile("(?i)bold|black|heavy|demi|medium$|cmbx|sfbx");
  private static final Pattern FIXED_PITCH =
      Pattern.compile(
          "(?i)mono(?!type)|courier|consol|menlo|typewriter|(?<!uni)code|cmtt|sftt|txtt");

  private static final Pattern LETTER = Pattern.compile("[A-Za-z]");
  private static final String NARROW_LETTERS = "fijlrtI";
  private static final int CODES_SAMPLED = 256;

  /** Some versions of Ghostscript write a ligature's letters into the wrong bytes. */
  private static final Map<String, String> GARBLED_LIGATURES =
      Map.of(
          "\u6600\u6600", "ff",
          "\u6600\u6900", "fi",
          "\u6600\u6C00", "fl",
          "\u6600\uCF00", "ffi",
          "\u6600\uD200", "ffl");

  final boolean bold;
  final boolean code;
  private final PDFont font;
  private final Map<Integer, String> characters = new HashMap<>();

  Typeface(PDFont font) throws IOException {
    this.font = font;
    String name = requireNonNullElse(font.getName(), "");
    // Printing may rename the fonts. The flags don't tell: FOP calls every font fixed-pitch.
    bold = BOLD.matcher(name).find() || embedsBold(font);
    code = FIXED_PITCH.matcher(name).find() || hasOneLetterWidth();
  }

  private static boolean embedsBold(PDFont font) throws IOException {
    TrueTypeFont program = null;
    if (font instanceof PDTrueTypeFont simple) {
      program = simple.getTrueTypeFont();
    } else if (font instanceof PDType0Font composite
        && composite.getDescendantFont() instanceof PDCIDFontType2 descendant) {
      program = descendant.getTrueTypeFont();
    }
    return program != null && (program.getHeader().getMacStyle() & HeaderTable.MAC_STYLE_BOLD) != 0;
  }

  /** A subset of a few letters may have one width by chance, unless a narrow one is among them. */
  private boolean hasOneLetterWidth() throws IOException {
    Set<Float> widths = new HashSet<>();
    boolean narrow = false;
    boolean wide = false;
    for (int glyph = 0; glyph < CODES_SAMPLED && widths.size() < 2; glyph++) {
      String letter = text(glyph);
      if (LETTER.matcher(letter).matches()
          && font.hasExplicitWidth(glyph)
          && font.getWidth(glyph) > 0) {
        widths.add(font.getWidth(glyph));
        narrow |= NARROW_LETTERS.contains(letter);
        wide |= !NARROW_LETTERS.contains(letter);
      }
    }
    return widths.size() == 1 && narrow && wide;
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
            default -> GARBLED_LIGATURES.getOrDefault(unicode, unicode);
          };
    };
  }
}
