package dev.relnotes.mcp;

import dev.relnotes.Relnotes;
import dev.relnotes.corpus.RefusalException;
import dev.relnotes.question.spec.Arguments;
import dev.relnotes.question.spec.Declaration;
import dev.relnotes.question.spec.Front;
import dev.relnotes.question.spec.Parameter;
import dev.relnotes.question.spec.Question;
import dev.relnotes.render.AnswerPrinter;
import dev.relnotes.render.Json;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The MCP tool that a {@link Question}'s declaration describes. */
record QuestionTool<A>(Question<A> question, Relnotes relnotes, LastAnswer last) {
  /** The argument that every tool has, and no question. */
  private static final Parameter PAGE =
      Parameter.option(
          "page", Parameter.Shape.NUMBER, "N", "Which page of a long answer to give. Default: 1.");

  /**
   * The answers' own schemas are several times the rest of the list. {@code schema} prints them.
   */
  private static final Map<String, Object> OUTPUT_SCHEMA = Map.of("type", "object");

  McpSchema.Tool describe() {
    Declaration declared = question.declaration();
    return McpSchema.Tool.builder(declared.name(), Json.members(inputSchema()))
        .description((declared.summary() + " " + String.join(" ", declared.details())).strip())
        .outputSchema(OUTPUT_SCHEMA)
        .annotations(
            McpSchema.ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
        .build();
  }

  private ObjectNode inputSchema() {
    ObjectNode schema = JsonNodeFactory.instance.objectNode().put("type", "object");
    ObjectNode properties = schema.putObject("properties");
    ArrayNode required = schema.putArray("required");
    for (Parameter parameter : question.declaration().takes(PAGE).parameters(Front.MCP)) {
      ObjectNode property = properties.putObject(parameter.name(Front.MCP));
      switch (parameter.shape()) {
        case TEXT, WORDS, TERM -> property.put("type", "string");
        case NUMBER -> property.put("type", "integer");
        case FLAG -> property.put("type", "boolean");
        case LIST, REPEATED -> {
          property.putArray("type").add("string").add("array");
          property.putObject("items").put("type", "string");
        }
      }
      property.put("description", parameter.description());
      if (parameter.isRequired()) {
        required.add(parameter.name(Front.MCP));
      }
    }
    return schema.put("additionalProperties", false);
  }

  /** A page of the answer, as Markdown and as structured content. A refusal is the tool's error. */
  CallToolResult call(@Nullable Map<String, Object> arguments) {
    Map<String, Object> all = arguments == null ? Map.of() : arguments;
    Arguments given = Arguments.ofRequest(Front.MCP, name -> values(all.get(name)));
    Map<String, Object> butPage = new HashMap<>(all);
    butPage.remove(PAGE.name(Front.MCP));
    try {
      PagedAnswer.AnswerPage page =
          last.page(List.of(question, butPage), given.number(PAGE, 1), () -> answer(given));
      return CallToolResult.builder()
          .addTextContent(page.text())
          .structuredContent(Json.members(page.content()))
          .isError(false)
          .build();
    } catch (RefusalException e) {
      return CallToolResult.builder()
          .addTextContent(String.valueOf(e.getMessage()))
          .isError(true)
          .build();
    }
  }

  private PagedAnswer answer(Arguments given) {
    A answer = question.answer(relnotes, given);
    String markdown = AnswerPrinter.markdown(printer -> question.print(answer, given, printer));
    return PagedAnswer.of(markdown, Json.tree(answer));
  }

  private static List<String> values(@Nullable Object argument) {
    if (argument instanceof List<?> several) {
      return several.stream().map(String::valueOf).toList();
    }
    return argument == null ? List.of() : List.of(argument.toString());
  }
}
