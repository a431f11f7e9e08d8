package dev.relnotes.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An {@code mcp} process, and a client that asks it one thing at a time. */
final class McpSession implements AutoCloseable {
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;

  McpSession(Path home) throws IOException {
    process = Build.THIS.command(home, "mcp").start(ProcessBuilder.Redirect.PIPE);
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
    ask(
        "initialize",
        "{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{},\"clientInfo\":{\"name\":\"bench\",\"version\":\"1\"}}");
    requests.write("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}\n");
  }

  /** Whether the tool gives a result that is no error. */
  boolean answers(String tool, JsonNode arguments) throws IOException {
    JsonNode answer =
        ask("tools/call", "{\"name\":\"%s\",\"arguments\":%s}".formatted(tool, arguments));
    return answer.has("result") && !answer.at("/result/isError").asBoolean(false);
  }

  private JsonNode ask(String method, String parameters) throws IOException {
    requests.write(
        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":%s}\n"
            .formatted(method, parameters));
    requests.flush();
    return JsonMapper.shared().readTree(answers.readLine());
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
