package dev.relnotes.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class PagedAnswerTest {
  private static ObjectNode answer() {
    return JsonNodeFactory.instance.objectNode().put("verdict", "An upgrade.");
  }

  @Test
  void aShortAnswerIsGivenAsItIs() {
    assertThat(PagedAnswer.of("# Title\n\nText.\n", answer()).page(1))
        .isEqualTo(new PagedAnswer.AnswerPage("# Title\n\nText.", answer()));
    assertThatThrownBy(() -> PagedAnswer.of("Text.", answer()).page(2))
        .hasMessageContaining("no page 2");
  }

  @Test
  void aLongTextIsCutBetweenItemsAndKeepsItsHeadings() {
    String item = "- " + "word ".repeat(200) + "\n\n  [Source](https://docs.invalid/)\n\n";
    String text =
        "## Removals\n\n### cuFFT\n\nNone.\n\n## Fixes\n\n### cuBLAS\n\n" + item.repeat(10);

    PagedAnswer.AnswerPage first = PagedAnswer.of(text, answer()).page(1);
    PagedAnswer.AnswerPage second = PagedAnswer.of(text, answer()).page(2);

    assertThat(first.text()).contains("docs.invalid/)\n\nPage 1 of 2.", "page=2");
    assertThat(second.text())
        .startsWith("## Fixes, continued\n\n### cuBLAS, continued\n\n- word")
        .endsWith("Page 2 of 2.");
    assertThat((first.text() + second.text()).lines().filter(it -> it.contains("[Source]")))
        .hasSize(10);
    assertThat(second.content().propertyNames()).containsExactly("paging");
  }

  @Test
  void oneHugeItemStillGivesPagesOfBoundedSize() {
    assertThat(PagedAnswer.of("x".repeat(3 * MarkdownPager.SIZE), answer()).page(2).text())
        .hasSizeLessThan(MarkdownPager.SIZE + 200)
        .contains("of 3");
  }

  @Test
  void aLogThatTheAnswerRepeatsIsCutAndSaysSo() {
    ObjectNode answer = answer().put("query", "x".repeat(101_000));

    assertThat(PagedAnswer.of("Text.", answer).page(1).content().get("query").asString())
        .isEqualTo("x".repeat(1_000) + "… (100000 more characters)");
  }

  @Property(tries = 20, seed = "1")
  void thePagesHoldEveryNoteOnceAndTheSummaryComesFirst(@ForAll Random random) {
    ObjectNode answer = answer();
    ArrayNode sections = answer.putArray("sections");
    for (int section = 0; section < 3; section++) {
      ArrayNode notes = sections.addObject().put("topic", "t" + section).putArray("notes");
      for (int i = 20 + random.nextInt(40); i > 0; i--) {
        notes
            .addObject()
            .put("id", section + "-" + i)
            .put("text", "x".repeat(random.nextInt(2000)));
      }
    }
    answer.putObject("overview").putArray("points").add("A driver is needed.");

    ObjectNode first = PagedAnswer.of("Text.", answer).page(1).content();
    List<JsonNode> ids = new ArrayList<>();
    for (int page = 1; page <= first.at("/paging/pages").asInt(); page++) {
      ObjectNode content = PagedAnswer.of("Text.", answer).page(page).content();
      assertThat(content.toString()).contains("An upgrade.").hasSizeLessThan(JsonPager.SIZE + 500);
      ids.addAll(content.findValues("id"));
    }

    assertThat(first.get("overview")).isEqualTo(answer.get("overview"));
    assertThat(ids).isEqualTo(answer.findValues("id"));
  }

  @Test
  void onlyAFurtherPageOfTheSameCallIsCutFromTheLastAnswer() {
    Iterator<String> letters = List.of("a", "b", "c").iterator();
    Supplier<PagedAnswer> work =
        () -> PagedAnswer.of(letters.next().repeat(3 * MarkdownPager.SIZE), answer());
    LastAnswer last = new LastAnswer();

    assertThat(last.page("diff", 1, work).text()).startsWith("a");
    assertThat(last.page("diff", 2, work).text()).startsWith("a");
    assertThat(last.page("diff", 2, work).text()).startsWith("b");
    assertThat(last.page("issues", 3, work).text()).startsWith("c");
  }
}
