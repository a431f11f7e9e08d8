package dev.relnotes.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import dev.relnotes.Relnotes;
import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.corpus.base.NearestValues;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.question.Questions;
import dev.relnotes.question.search.SearchQuestion;
import dev.relnotes.question.spec.Front;
import dev.relnotes.web.http.HttpRefusal;
import dev.relnotes.web.http.PageAddress;
import dev.relnotes.web.http.Request;
import dev.relnotes.web.http.Response;
import dev.relnotes.web.http.WebServer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Which path is answered by what. */
public final class Website implements WebServer.Site {
  private static final Map<String, List<String>> STATIC_FILES =
      Map.of(
          "text/css", List.of("base.css", "notes.css", "pictures.css"),
          "text/javascript", List.of("live-search.js", "completion.js", "forms.js"),
          "image/svg+xml", List.of("icon.svg"));

  private final Map<String, Function<Request, Response>> routes = new HashMap<>();
  private final Templates templates = new Templates();
  private final HtmlPages pages;

  public Website(Relnotes relnotes) {
    pages = new HtmlPages(relnotes, templates);
    List<Endpoint> questions =
        Questions.of(Front.WEB).stream().map(it -> Endpoint.of(it, relnotes)).toList();
    questions.forEach(this::addQuestion);
    Endpoint search = Endpoint.of(new SearchQuestion(), relnotes);
    addPage("/", at -> pages.search(search, at));
    addPage("/search", at -> pages.search(search, at));
    addPage("/stacks", pages::stacks);
    addPage("/sync", pages::sync);
    routes.put(
        "/ask", request -> Response.seeOther(request.address().on("/search").renamed("text", "q")));
    Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    routes.put("/feed", request -> AtomFeed.of(search, request, templates, started));
    routes.put(
        "/api",
        request ->
            templates.page("api", Map.of("questions", questions, "origin", request.origin())));
    routes.put(JsonApi.PREFIX + "openapi.json", request -> JsonApi.json(OpenApi.of(questions)));
    STATIC_FILES.forEach((mediaType, names) -> names.forEach(name -> addFile(name, mediaType)));
  }

  private void addQuestion(Endpoint question) {
    routes.put(
        JsonApi.PREFIX + question.name(), request -> JsonApi.answer(question, request.address()));
    if (question.page() != Endpoint.PageKind.NONE) {
      addPage("/" + question.name(), at -> pages.answer(question, at));
    }
    if (question.isReport()) {
      routes.put(
          "/" + question.name() + ".md",
          // Browsers would download text/markdown, and not show it.
          request ->
              Response.of("text/plain", question.markdown(question.known(request.address()))));
    }
  }

  /**
   * A posted form is sent on to its address, so that Back, a reload and a bookmark all work. So is
   * an address that spells out what a paste's id now stands for.
   */
  private void addPage(String path, Function<PageAddress, Response> page) {
    String textField = path.equals("/") || path.equals("/search") ? "q" : "text";
    routes.put(
        path,
        request ->
            request.moved()
                ? Response.seeOther(TextReplacement.apply(request.address(), textField).on(path))
                : page.apply(request.address()));
  }

  private void addFile(String name, String mediaType) {
    Response file = Response.of(mediaType, DataFile.bytes(Website.class, name));
    routes.put("/static/" + name, request -> file);
  }

  @Override
  public Response answer(Request request) {
    String path = request.address().path();
    Function<Request, Response> route =
        routes.get(
            path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path);
    if (route == null) {
      String hint =
          path.startsWith(JsonApi.PREFIX)
              ? " Did you mean " + NearestValues.to(path, routes.keySet(), 1).get(0) + "?"
              : "";
      throw new HttpRefusal(HTTP_NOT_FOUND, "There is nothing at " + path + "." + hint);
    }
    return route.apply(request);
  }

  @Override
  public Response explain(String path, int status, String message) {
    return path.startsWith(JsonApi.PREFIX)
        ? JsonApi.error(status, message)
        : pages.error(status, Message.of(message), PageAddress.of(path));
  }
}
