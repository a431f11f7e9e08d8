package dev.relnotes.mcp;

import dev.relnotes.corpus.RefusalException;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** An answer's text and its structured content, each cut into pages. Either may have more. */
record PagedAnswer(List<String> texts, List<ObjectNode> contents) {
  record AnswerPage(String text, ObjectNode content) {}

  static PagedAnswer of(String markdown, ObjectNode json) {
    return new PagedAnswer(MarkdownPager.cut(markdown), JsonPager.cut(json));
  }

  /** The page of this number, from 1, which says so when there are others. */
  AnswerPage page(int number) {
    int pages = Math.max(texts.size(), contents.size());
    if (number < 1 || number > pages) {
      throw new RefusalException("There is no page " + number + ". The answer has " + pages + ".");
    }
    if (pages == 1) {
      return new AnswerPage(texts.get(0).strip(), contents.get(0));
    }
    ObjectNode content = contents.get(0).objectNode();
    content.putObject("paging").put("page", number).put("pages", pages);
    if (number <= contents.size()) {
      content.setAll(contents.get(number - 1));
    }
    String text = number <= texts.size() ? texts.get(number - 1).strip() + "\n\n" : "";
    return new AnswerPage(text + footer(number, texts.size(), pages), content);
  }

  private static String footer(int number, int textPages, int pages) {
    if (number < textPages) {
      return "Page %d of %d. The answer goes on: call again with page=%d, or narrow it with a filter."
          .formatted(number, textPages, number + 1);
    }
    return textPages == pages
        ? "Page %d of %d.".formatted(number, pages)
        : "The text ends on page %d. Only the structured content goes on, to page %d."
            .formatted(textPages, pages);
  }
}
