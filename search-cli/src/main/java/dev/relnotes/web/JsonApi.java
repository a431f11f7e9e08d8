package dev.relnotes.web;

import dev.relnotes.index.browse.NoteList;
import dev.relnotes.index.search.SearchResult;
import dev.relnotes.render.Json;
import dev.relnotes.web.http.PageAddress;
import dev.relnotes.web.http.Response;
import dev.relnotes.web.view.Paging;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers as the JSON that {@code --format json} prints. */
final class JsonApi {
  static final String PREFIX = "/api/";

  /** The body of every 4xx and 5xx response. */
  record Failure(int status, String error) {}

  private JsonApi() {}

  static Response answer(Endpoint question, PageAddress at) {
    Object answer = question.ask(at);
    if (answer instanceof SearchResult result) {
      return paged(json(answer), at, result.total());
    }
    return answer instanceof NoteList list ? paged(json(answer), at, list.total()) : json(answer);
  }

  static Response error(int status, String message) {
    return json(new Failure(status, message)).withStatus(status);
  }

  static Response json(Object body) {
    return Response.of("application/json", Json.line(body));
  }

  /** The neighbouring pages go in a header, so that the body stays the command line's. */
  private static Response paged(Response response, PageAddress at, int total) {
    Paging paging = Paging.of(at);
    String links =
        Stream.of(
                paging.previous(total).map(it -> link(it, "prev")),
                paging.next(total).map(it -> link(it, "next")))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(", "));
    return links.isEmpty() ? response : response.withHeader("Link", links);
  }

  private static String link(PageAddress to, String relation) {
    return "<" + to.href() + ">; rel=\"" + relation + "\"";
  }
}
