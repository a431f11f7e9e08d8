package dev.relnotes.ingest.read.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.outline.SourcePosition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownReaderTest {
  private static final MarkdownReader READER = new MarkdownReader();

  private static List<Block> blocks(String markdown) {
    return READER.read(markdown, null).blocks();
  }

  private static Block.Paragraph line(String text) {
    return new Block.Paragraph(text, false, SourcePosition.UNKNOWN);
  }

  private static Block.Item item(Block... children) {
    return new Block.Item("-", List.of(children), SourcePosition.UNKNOWN);
  }

  @Test
  void spacesThatAConverterDroppedAreRestored() {
    assertThat(blocks("Call`open`and then`close`."))
        .containsExactly(line("Call `open` and then `close`."));
  }

  @Test
  void aSpaceAtTheEndOfEachLineChangesNothing() {
    String clean = "- One\n**Compiler**\n- Two\n\n| A | B |\n|---|---|\n| 1 | 2 |\n";

    assertThat(blocks(clean.replace("\n", " \n"))).isEqualTo(blocks(clean));
  }

  @Test
  void nonBreakingSpacesChangeNothing() {
    String clean = "## New things\n- One more\n    - Two more\n\n1. Three more\n";

    assertThat(blocks(clean.replaceAll("(?<=\\S) ", "\u00a0"))).isEqualTo(blocks(clean));
  }

  @Test
  void aSuffixOnACodeSpanStaysInOrdinaryText() {
    assertThat(blocks("Two `float`s fit.")).containsExactly(line("Two `float`s fit."));
  }

  @Test
  void aBoldLabelRightAfterAnItemIsNoPartOfIt() {
    assertThat(blocks("- One\n**Compiler**\n- Two\n"))
        .containsExactly(
            item(line("One")),
            new Block.Paragraph("Compiler", true, SourcePosition.UNKNOWN),
            item(line("Two")));
  }

  @Test
  void aSentenceAfterASubListReturnsToItsItem() {
    assertThat(blocks("- Gone:\n  - old\n  Use the new one.\n"))
        .containsExactly(item(line("Gone:"), item(line("old")), line("Use the new one.")));
  }

  @Test
  void aLineTooLongToBeWrappedIsAWholeParagraph() {
    String wide = "Word" + " word".repeat(30) + ". More words.";
    assertThat(blocks(wide + "\nNext one.\nStill next."))
        .containsExactly(line(wide), line("Next one. Still next."));
  }

  @Test
  void aCaptionWrittenAsATableCostsNoColumn() {
    assertThat(blocks("| Boards |\n| --- |\n| Name | Chip |\n| --- | --- |\n| A | B |\n"))
        .containsExactly(
            line("Boards"),
            new Block.Table(
                "", List.of(List.of("Name", "Chip"), List.of("A", "B")), SourcePosition.UNKNOWN));
  }

  @Test
  void aHeadingsOwnLinkGivesItsAnchor() {
    assertThat(blocks("## [1.2. Fixes](https://x.org/a.html\\#fixes)\n"))
        .containsExactly(
            new Block.Section(
                "Fixes", List.of(), SourcePosition.atAnchor("fixes", "https://x.org/a.html")));
  }

  @Test
  void frontMatterGivesTheTitleAndNoText() {
    Outline outline = READER.read("---\ntitle: \"Widget 1.0\"\n---\nText\n", null);
    assertThat(outline.front()).containsExactly("Widget 1.0");
    assertThat(outline.blocks()).containsExactly(line("Text"));
  }

  @Test
  void plainTextWithAShellPromptIsNotClaimed() {
    assertThat(READER.claims("Notes\n\nRun this:\n# modprobe demo\nand reboot.\n")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"*a **b "})
  void endlessInlineNestingLosesNoWords(String opener) {
    assertThat(blocks(opener.repeat(3000) + "middle" + " b** a*".repeat(3000)).toString())
        .contains("middle");
  }
}
