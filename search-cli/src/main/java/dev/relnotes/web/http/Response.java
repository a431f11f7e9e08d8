package dev.relnotes.web.http;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_SEE_OTHER;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A whole response. It is made before its first byte is sent, so a fault never cuts one short. */
@SuppressWarnings("ArrayRecordComponent")
public record Response(int status, Map<String, String> headers, byte[] body) {
  private static final int WRITE_BYTES = 32 * 1024;

  public static Response of(String mediaType, String body) {
    return of(mediaType, body.getBytes(UTF_8));
  }

  /** The body is in UTF-8. */
  public static Response of(String mediaType, byte[] body) {
    return new Response(HTTP_OK, Map.of("Content-Type", mediaType + "; charset=utf-8"), body);
  }

  /** Sends a browser on to the address, by GET. */
  public static Response seeOther(PageAddress address) {
    return of("text/plain", "See " + address.href() + "\n")
        .withStatus(HTTP_SEE_OTHER)
        .withHeader("Location", address.href());
  }

  public Response withStatus(int other) {
    return new Response(other, headers, body);
  }

  public Response withHeader(String name, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(name, value);
    return new Response(status, more, body);
  }

  void send(HttpExchange exchange, WriteTimer timer) throws IOException {
    headers.forEach(exchange.getResponseHeaders()::set);
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }

    exchange.sendResponseHeaders(status, body.length);
    // A connection keeps a buffer of twice its largest write for as long as it stays open.
    for (int at = 0; at < body.length; at += WRITE_BYTES) {
      exchange.getResponseBody().write(body, at, Math.min(WRITE_BYTES, body.length - at));
      timer.restart();
    }
    exchange.getResponseBody().flush();
  }
}
