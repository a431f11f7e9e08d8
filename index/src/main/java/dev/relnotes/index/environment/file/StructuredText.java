package dev.relnotes.index.environment.file;

import dev.relnotes.corpus.RefusalException;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.toml.TomlFactory;

/** Parses TOML and JSON, and words a parser's failure as an error with its line. */
final class StructuredText {
  private StructuredText() {}

  /**
   * Jackson's TOML parser makes the whole tree. A mapper would only copy it, and is slow to start.
   */
  static JsonNode toml(List<String> lines, EnvironmentCollector found) {
    try (JsonParser tree =
        new TomlFactory().createParser(ObjectReadContext.empty(), String.join("\n", lines))) {
      return (JsonNode) tree.streamReadInputSource();
    } catch (JacksonException e) {
      throw malformed("TOML", e, found);
    }
  }

  static JsonNode json(List<String> lines, EnvironmentCollector found) {
    try {
      return JsonMapper.shared().readTree(String.join("\n", lines));
    } catch (JacksonException e) {
      throw malformed("JSON", e, found);
    }
  }

  /** A JSON list of strings. Docker gives anything else to a shell. */
  static Optional<List<String>> strings(String text) {
    try {
      return text.startsWith("[")
          ? Optional.of(
              JsonMapper.shared()
                  .readTree(text.replace("\n", " "))
                  .valueStream()
                  .map(it -> it.asString(""))
                  .toList())
          : Optional.empty();
    } catch (JacksonException e) {
      return Optional.empty();
    }
  }

  static RefusalException malformed(
      String format, JacksonException cause, EnvironmentCollector found) {
    TokenStreamLocation place = cause.getLocation();
    String fault = cause.getOriginalMessage().lines().findFirst().orElse("");
    return found.malformed(
        place == null ? 0 : place.getLineNr(),
        "this is not valid %s (%s). Correct it and try again.".formatted(format, fault));
  }
}
