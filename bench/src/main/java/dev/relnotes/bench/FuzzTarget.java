package dev.relnotes.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.Relnotes;
import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.base.NearestValues;
import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.document.Hints;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.text.TextDecoder;
import dev.relnotes.index.audit.NamedText;
import dev.relnotes.index.compat.CompatRequest;
import dev.relnotes.index.doctor.DoctorRequest;
import dev.relnotes.index.news.NewsRequest;
import dev.relnotes.index.search.SearchRequest;
import dev.relnotes.index.stack.ProductMove;
import dev.relnotes.ingest.fetch.FetchTimeouts;
import dev.relnotes.ingest.parse.DocumentParser;
import dev.relnotes.ingest.sync.SyncProgress;
import dev.relnotes.ingest.sync.SyncRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * What Jazzer calls. Each input must end in an answer or a refusal: anything else that is thrown is
 * a finding.
 */
public final class FuzzTarget {
  /** Each has its seeds in {@code bench/seeds}, under its name. */
  static final List<String> NAMES =
      List.of("outline", "release", "query", "pasted", "environment", "source", "listing");

  /** Where a mirror has the lists of releases that come as JSON and as a web page. */
  private static final List<String> LISTS =
      List.of(
          "api.github.com/repos/NVIDIA/cccl/releases",
          "docs.nvidia.com/datacenter/tesla/drivers/releases.json",
          "docs.nvidia.com/deeplearning/nccl/release-notes/index.html");

  private static final String FAULT = "fault in relnotes";

  private static Consumer<byte[]> target = input -> {};

  private FuzzTarget() {}

  /** Takes the target's name and a scratch folder. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    Relnotes relnotes = Relnotes.open(Path.of(arguments[1], "home"));
    // The first question makes the index, which is no input's doing.
    relnotes.search(SearchRequest.of("nvprof"));
    Path tree = Files.createDirectories(Path.of(arguments[1], "tree"));
    DocumentParser parser = new DocumentParser(Catalog.builtIn());
    target =
        switch (arguments[0]) {
          case "outline" -> input -> parser.parse(input, new Hints("cuda", "12.4", null, null));
          case "release" -> input -> release(relnotes, TextDecoder.decode(input));
          case "query" -> input -> query(relnotes, TextDecoder.decode(input));
          case "pasted" -> input -> pasted(relnotes, TextDecoder.decode(input));
          case "environment" -> input -> environment(relnotes, TextDecoder.decode(input));
          case "source" -> input -> source(relnotes, tree, TextDecoder.decode(input));
          case "listing" -> input -> listing(relnotes, tree, input);
          default -> throw NearestValues.unknown("target", arguments[0], NAMES);
        };
  }

  public static void fuzzerTestOneInput(byte[] input) {
    // Jazzer learns the words that are looked for, and a refusal rightly quotes its input.
    if (!NoteText.squeeze(TextDecoder.decode(input)).contains(NoteText.squeeze(FAULT))) {
      answerOrRefuse(() -> target.accept(input));
    }
  }

  private static void answerOrRefuse(Runnable question) {
    try {
      question.run();
    } catch (RefusalException refusal) {
      if (refusal.getMessage() == null || refusal.getMessage().contains(FAULT)) {
        throw refusal;
      }
    }
  }

  private static void release(Relnotes relnotes, String text) {
    List<String> one = List.of(text);
    List<String> none = List.of();
    answerOrRefuse(() -> relnotes.releases(NoteFilter.NONE.withReleases(one)));
    answerOrRefuse(() -> relnotes.releases(NoteFilter.NONE.withDates(one)));
    answerOrRefuse(() -> NewsRequest.since(text));
    answerOrRefuse(() -> ProductMove.parse(text));
    for (CompatRequest request :
        List.of(
            new CompatRequest(text, null, null, none, null, null, null, none),
            new CompatRequest("12.4", text, null, none, null, null, null, none),
            new CompatRequest("12.4", null, text, none, null, null, null, none),
            new CompatRequest("12.4", null, null, one, null, null, null, none),
            new CompatRequest("12.4", null, null, none, text, null, null, none),
            new CompatRequest("12.4", null, null, none, null, null, text, none),
            new CompatRequest("12.4", null, null, none, null, null, null, one))) {
      answerOrRefuse(() -> relnotes.compat(request));
    }
  }

  private static void query(Relnotes relnotes, String text) {
    answerOrRefuse(() -> relnotes.search(SearchRequest.of(text)));
    answerOrRefuse(() -> relnotes.history(text, NoteFilter.NONE));
  }

  private static void pasted(Relnotes relnotes, String text) {
    answerOrRefuse(() -> relnotes.ask(text));
    answerOrRefuse(() -> relnotes.doctor(DoctorRequest.of(text)));
  }

  /** The first line names the file. */
  private static void environment(Relnotes relnotes, String text) {
    String[] parts = (text + "\n").split("\n", 2);
    relnotes.doctor(DoctorRequest.of(List.of(new NamedText(parts[0], parts[1]))));
  }

  /** Form feeds part a source, a CMake file and a Makefile, since one scan reads them all. */
  private static void source(Relnotes relnotes, Path tree, String text) {
    String[] parts = (text + "\f\f").split("\f", 3);
    write(tree.resolve("kernel.cu"), parts[0].getBytes(UTF_8));
    write(tree.resolve("CMakeLists.txt"), parts[1].getBytes(UTF_8));
    write(tree.resolve("Makefile"), parts[2].replace("\f", "").getBytes(UTF_8));
    relnotes.impact(tree, "12.8", "13.0");
  }

  private static void listing(Relnotes relnotes, Path mirror, byte[] input) {
    answerOrRefuse(
        () ->
            relnotes.exportChanges(
                new ByteArrayInputStream(input), NoteFilter.NONE.withReleases(List.of("13.0.0"))));
    LISTS.forEach(it -> write(mirror.resolve(it), input));
    relnotes.sync(
        new SyncRequest(
            List.of("cccl", "datacenter-driver", "nccl"),
            false,
            List.of(),
            mirror.toString(),
            true,
            FetchTimeouts.USUAL,
            false,
            false),
        SyncProgress.NONE);
  }

  private static void write(Path file, byte[] content) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
