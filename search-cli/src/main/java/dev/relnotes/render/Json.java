package dev.relnotes.render;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The one JSON form of notes and answers, for the terminal, the web API and MCP alike. */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .defaultPrettyPrinter(
              new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectNameValueSpacing(Separators.Spacing.AFTER)))
          .build();

  private Json() {}

  public static String compact(Object value) {
    return MAPPER.writeValueAsString(value);
  }

  /** The same in UTF-8, with a line end. For a long answer that is much quicker than a string. */
  public static byte[] line(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    MAPPER.writeValue(bytes, value);
    bytes.write('\n');
    return bytes.toByteArray();
  }

  /** Writes each value on a line of its own, without holding the text. */
  public static void writeLines(List<?> values, PrintWriter out) {
    try (SequenceWriter lines = MAPPER.writer().withRootValueSeparator("\n").writeValues(out)) {
      lines.writeAll(values);
    }
    out.print(values.isEmpty() ? "" : "\n");
  }

  public static void writeIndented(Object value, PrintWriter out) {
    MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, value);
    out.print('\n');
  }

  /** An object's fields as plain values, for a library that writes the JSON itself. */
  public static Map<String, Object> members(Object value) {
    return MAPPER.convertValue(value, new TypeReference<Map<String, Object>>() {});
  }

  public static ObjectNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** The values that follow each other in a stream, in any of JSON's encodings. */
  public static MappingIterator<JsonNode> values(InputStream in) {
    return MAPPER.readerFor(JsonNode.class).readValues(in);
  }

  public static JsonNode parse(String json) {
    return MAPPER.readTree(json);
  }
}
