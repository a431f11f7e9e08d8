package dev.relnotes.web.http;

import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.relnotes.corpus.RefusalException;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * The JDK's HTTP server, with limits, and with every request passed through the {@link
 * RequestGuard}.
 */
public final class WebServer implements AutoCloseable {
  /**
   * Bounds the answers that are being worked out at once, however many connections are open. More
   * would only take memory, and the cores from the JIT compiler.
   */
  static final int TURNS = Math.max(4, Runtime.getRuntime().availableProcessors());

  private static final int CONNECTIONS = 1024;
  private static final int SECONDS_TO_SEND_A_REQUEST = 20;
  private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(10);

  /** The JDK's server takes these only as system properties, and reads them once. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          // Headers and body are written apart, which would cost a kept connection 40 ms an answer.
          "sun.net.httpserver.nodelay", "true",
          "sun.net.httpserver.maxReqTime", String.valueOf(SECONDS_TO_SEND_A_REQUEST),
          "sun.net.httpserver.maxRspTime", "300",
          "sun.net.httpserver.maxIdleConnections", String.valueOf(CONNECTIONS),
          "jdk.httpserver.maxConnections", String.valueOf(CONNECTIONS));

  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self';"
              + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          // An address may hold a query or a paste's id, which a cited site must not see. Under
          // "no-referrer" our own forms would be posted with "Origin: null", like another site's.
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-cache",
          "Allow",
          String.join(", ", RequestGuard.METHODS));

  /** What is served. Called from many threads. */
  public interface Site {
    /** May throw a {@link RefusalException}, which comes back to {@link #explain}. */
    Response answer(Request request);

    /** Says why a request for this path was not answered. */
    Response explain(String path, int status, String message);
  }

  private final HttpServer http;
  // The JDK reads a request on the thread that will answer it, so each connection needs its own:
  // in a fixed pool, a few slow clients would hold up all others.
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final ScheduledThreadPoolExecutor alarms = new ScheduledThreadPoolExecutor(1);
  private final Semaphore turns = new Semaphore(TURNS, true);
  private final TransferBudget transfers = new TransferBudget();
  private final PasteCache pastes = new PasteCache();
  private final RequestGuard guard;
  private final Site site;
  private final Consumer<Throwable> faults;
  private final Duration writeTimeout;

  private WebServer(
      HttpServer http,
      RequestGuard guard,
      Site site,
      Consumer<Throwable> faults,
      Duration writeTimeout) {
    this.http = http;
    this.guard = guard;
    this.site = site;
    this.faults = faults;
    this.writeTimeout = writeTimeout;
    alarms.setRemoveOnCancelPolicy(true);
  }

  /**
   * Starts listening.
   *
   * @param hostNames the names it answers to, besides localhost and numeric addresses
   * @param faults is told of each request that failed through no fault of the client
   */
  public static WebServer start(
      InetSocketAddress address,
      Collection<String> hostNames,
      Site site,
      Consumer<Throwable> faults)
      throws IOException {
    return start(address, hostNames, site, faults, WRITE_TIMEOUT);
  }

  static WebServer start(
      InetSocketAddress address,
      Collection<String> hostNames,
      Site site,
      Consumer<Throwable> faults,
      Duration writeTimeout)
      throws IOException {
    SETTINGS.forEach(System.getProperties()::putIfAbsent);
    WebServer server =
        new WebServer(
            HttpServer.create(address, CONNECTIONS),
            new RequestGuard(hostNames),
            site,
            faults,
            writeTimeout);
    server.http.createContext("/", server::handle);
    server.http.setExecutor(server.workers);
    server.http.start();
    return server;
  }

  public int port() {
    return http.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange;
        TransferBudget.Share share = transfers.share()) {
      HEADERS.forEach(exchange.getResponseHeaders()::set);
      Response response = respond(exchange, share);
      try (WriteTimer timer = new WriteTimer(alarms, writeTimeout)) {
        response.send(exchange, timer);
      }
    }
  }

  private Response respond(HttpExchange exchange, TransferBudget.Share share) throws IOException {
    String path = exchange.getRequestURI().getPath();
    try {
      Request request = guard.admit(exchange);
      boolean posted = exchange.getRequestMethod().equals("POST");
      Response response =
          answer(request, posted ? RequestBody.read(exchange, share) : RequestBody.NONE);
      share.take(response.body().length);
      return response;
    } catch (RefusalException e) {
      return site.explain(path, HttpRefusal.statusOf(e), String.valueOf(e.getMessage()));
    } catch (UncheckedIOException | IOError | InternalError | OutOfMemoryError e) {
      // Reading a mapped file that was cut short gives an InternalError.
      faults.accept(e);
      return site.explain(
              path,
              HTTP_UNAVAILABLE,
              "The server could not read its files, or ran out of memory. Try again in a moment.")
          .withHeader("Retry-After", "1");
    } catch (RuntimeException | Error e) {
      faults.accept(e);
      return site.explain(
          path,
          HTTP_INTERNAL_ERROR,
          "This is a fault in relnotes. The server's terminal shows its cause; please report it.");
    }
  }

  private Response answer(Request request, RequestBody body) {
    turns.acquireUninterruptibly();
    try {
      PageAddress whole = pastes.resolve(request.address().plus(body.fields()));
      PageAddress held = pastes.holdPastes(whole);
      return site.answer(
          new Request(request.origin(), held, request.moved() || !held.equals(whole)));
    } finally {
      turns.release();
    }
  }

  @Override
  public void close() {
    http.stop(0);
    // An interrupt would close the index's files under a search that is still running.
    workers.shutdown();
    alarms.shutdownNow();
  }
}
