package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.note.Sentences;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.wording.NoteDescriber;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Views of an outline's text for the rules that judge it. */
final class OutlineText {
  private static final int STATEMENT_WORDS = 6;
  private static final int MOST_TITLE_WORDS = 10;
  private static final int LONGEST_LABEL = 80;

  private OutlineText() {}

  /** Without links' addresses and code marks. */
  static String plain(String text) {
    return NoteText.withoutLinks(text).replace("`", "");
  }

  /** Plain, and without the punctuation that ends a label. */
  static String bare(String text) {
    String words = plain(text);
    int end = words.length();
    while (end > 0 && ".: ".indexOf(words.charAt(end - 1)) >= 0) {
      end--;
    }
    return words.substring(0, end);
  }

  static int words(String text) {
    int words = text.isEmpty() ? 0 : 1;
    for (int at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) {
      words++;
    }
    return words;
  }

  /** The line that a block opens with, and nothing for code or a table. */
  static String lead(Block block) {
    if (block instanceof Block.Item item && !item.children().isEmpty()) {
      return lead(item.children().get(0));
    }
    if (block instanceof Block.Section section) {
      return section.title();
    }
    return block instanceof Block.Paragraph paragraph ? paragraph.text() : "";
  }

  /** Every heading, paragraph, piece of code and table row of the blocks, in reading order. */
  static List<String> lines(List<Block> blocks) {
    List<String> lines = new ArrayList<>();
    blocks.forEach(block -> collect(block, lines));
    return lines;
  }

  static String all(List<Block> blocks) {
    return String.join(" ", lines(blocks));
  }

  private static void collect(Block block, List<String> lines) {
    if (block instanceof Block.Section section) {
      lines.add(section.title());
    } else if (block instanceof Block.Paragraph paragraph) {
      lines.add(paragraph.text());
    } else if (block instanceof Block.Code code) {
      lines.add(code.text());
    } else if (block instanceof Block.Table table) {
      lines.add(table.caption());
      table.rows().forEach(row -> lines.add(String.join(" ", row)));
    }
    block.children().forEach(child -> collect(child, lines));
  }

  /** How many sentences end in the text. A section's number, as "2.1.", ends none. */
  static int sentences(String text) {
    return (int)
        Sentences.of(text).stream()
            .filter(it -> LineWording.endsSentence(it) && it.chars().anyMatch(Character::isLetter))
            .count();
  }

  /** Whether a line says something, unlike a name in a list of names. */
  static boolean isStatement(String line) {
    return words(line) >= STATEMENT_WORDS || LayoutCue.SENTENCE.in(line);
  }

  /** Whether a line is a short phrase in plain words, which could be a note's title. */
  static boolean isTitle(String line) {
    return words(line) <= MOST_TITLE_WORDS
        && line.chars().allMatch(c -> Character.isLetterOrDigit(c) || " ,.-/".indexOf(c) >= 0)
        && !LineWording.isClosed(line)
        && !LayoutCue.VERB.in(line)
        && !LayoutCue.FOLLOW_ON.in(line);
  }

  /** Whether the first lines of at least half of the blocks pass the test. */
  static boolean mostly(List<Block> blocks, Predicate<String> test) {
    return 2 * blocks.stream().map(OutlineText::lead).filter(test).count() >= blocks.size();
  }

  /** Where the run of list items that begins at {@code from} ends. */
  static int listEnd(List<Block> blocks, int from) {
    int end = from;
    while (end < blocks.size() && blocks.get(end) instanceof Block.Item) {
      end++;
    }
    return end;
  }

  /** Whether a line only names a kind of note, as "Known Issues" does. */
  static boolean isKind(String line) {
    return line.length() < LONGEST_LABEL && NoteDescriber.isLabel(bare(line));
  }

  /** Whether a line only names a component, as "cuBLAS" and "CUDA Compiler:" do. */
  static boolean isComponent(String line) {
    return line.length() < LONGEST_LABEL && Components.builtIn().find(bare(line)).isPresent();
  }
}
