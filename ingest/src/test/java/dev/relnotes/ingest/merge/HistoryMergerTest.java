package dev.relnotes.ingest.merge;

import static dev.relnotes.corpus.note.Kind.FEATURE;
import static dev.relnotes.corpus.note.Kind.FIX;
import static dev.relnotes.corpus.note.Kind.KNOWN_ISSUE;
import static dev.relnotes.corpus.note.Kind.REMOVAL;
import static dev.relnotes.ingest.merge.Draft.notesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.relnotes.corpus.document.ParsedDocument.Scope;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.release.Coverage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryMergerTest {
  private static final String LONG =
      "Kettle kernels now keep their steam in shared memory between two launches on a stream.";

  /** Products are merged side by side, so the pool's other threads may all be waiting too. */
  @Test
  void aLargeProductIsMergedWithNoOtherThreadFree() throws Exception {
    Draft document = Draft.of("12.4.0");
    for (int i = 0; i < 9000; i++) {
      document.under("12.4.0", FIX, "Fixed a hang in `kettle%d`.".formatted(i));
    }
    ForkJoinPool lone = new ForkJoinPool(1);

    List<Note> notes =
        CompletableFuture.supplyAsync(() -> notesOf(document), lone).get(1, TimeUnit.MINUTES);

    lone.shutdown();
    assertThat(notes).hasSize(9000);
  }

  @Test
  void aCopyThatRanItsWordsIntoASymbolDoesNotGiveTheText() {
    String sound = "Fixed a hang in `kettlePour` that came at boiling.";
    assertThat(
            notesOf(
                Draft.of("13.0.0").under("13.0.0", FIX, sound),
                Draft.of("13.2.0")
                    .under("13.0.0", FIX, "Fixed a hang inkettlePourthat came at boiling.")))
        .extracting(Note::text)
        .containsExactly(sound);
  }

  @Test
  void aNoteThatItsDocumentRepeatsAfterALabelIsOne() {
    assertThat(
            notesOf(Draft.of("12.4.0").general(FIX, "Shared memory. " + LONG).general(FIX, LONG)))
        .hasSize(1);
    assertThat(
            notesOf(
                Draft.of("12.4.0")
                    .general(FIX, "Boiling. " + LONG)
                    .general(FIX, "Pouring. " + LONG)))
        .hasSize(2);
  }

  @Test
  void theSourceThatOpensAtTheStatementComesFirst() {
    String text = "Fixed a hang in `kettlePour`.";
    Source page = new Source("https://example.org/notes.pdf", 4, "ab");
    List<Note> notes =
        notesOf(
            Draft.of("13.0.0").under("13.0.0", FIX, text, note -> note.sources(List.of(page))),
            Draft.of("13.2.0").under("13.0.0", FIX, text));

    assertThat(notes.get(0).sources()).hasSize(2).startsWith(page);
  }

  @Test
  void copiesInOtherMarkupAreOneNoteWithEverySourceAndSymbol() {
    List<Note> notes =
        notesOf(
            Draft.of("12.4.0").under("12.4.0", REMOVAL, "Removed `libkettle_static.a`."),
            Draft.of("12.5.0").under("12.4.0", REMOVAL, "Removed `libkettle../_static.a`."),
            Draft.of("12.6.0").under("12.4.0", REMOVAL, "Removed libkettle_static.a"));

    assertThat(notes).hasSize(1);
    assertThat(notes.get(0).symbols()).contains("libkettle_static.a", "libkettle../_static.a");
    assertThat(notes.get(0).sources())
        .extracting(Source::url)
        .containsExactly(
            "https://example.org/12.6.0",
            "https://example.org/12.4.0",
            "https://example.org/12.5.0");
  }

  @Test
  void aGarbledCopyDoesNotGiveTheTextEvenFromTheHighestDocument() {
    assertThat(
            notesOf(
                Draft.of("12.4.0").under("12.4.0", REMOVAL, "Removed `libkettle_static.a`."),
                Draft.of("12.5.0").under("12.4.0", REMOVAL, "Removed `libkettle../_static.a`.")))
        .extracting(Note::text)
        .containsExactly("Removed `libkettle_static.a`.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Fixed a hang of `kettleBoil` when the batch was empty and the stream had been captured.",
        "Fixed a rare hang in `kettleBoil` when the batch is empty and the stream is captured.",
        "Fixed a stall in `kettleBoil` when the batch is empty and the stream is captured.",
        "Fixed a hang in `kettleBoil` when the batch is empty and the stream is captured. See `kettleWait`."
      })
  void anEditedCopyIsTheSameNoteAndItsHashAnAlias(String edited) {
    String first =
        "Fixed a hang in `kettleBoil` when the batch is empty and the stream is captured.";

    List<Note> notes =
        notesOf(
            Draft.of("12.4.0").under("12.4.0", FIX, first),
            Draft.of("12.5.0").under("12.4.0", FIX, edited));

    assertThat(notes)
        .extracting(Note::text, Note::aliases)
        .containsExactly(tuple(edited, List.of(Note.contentHash(first))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kettleBoil | kettleBoilEx",
        "kettleBoil | kettleBoil and kettlePour",
        "`malloc` | `calloc`",
        "size 64 | size 128",
        "Hopper GPUs | Ada GPUs",
        "--fast | --slow",
        "matrix A | matrix B",
        "a plan | no plan",
        "1 to 2 | 2 to 1"
      })
  void notesThatDifferInANameANumberOrANegationStayTwo(String one, String other) {
    String text =
        "Fixed a hang with %s when the batch is empty and the stream is captured into a graph.";

    assertThat(
            notesOf(
                Draft.of("12.4.0").under("12.4.0", FIX, text.formatted(one)),
                Draft.of("12.5.0").under("12.4.0", FIX, text.formatted(other))))
        .hasSize(2);
  }

  @Test
  void anAddedBugIdIsAnEditButAnotherBugIdIsAnotherNote() {
    Draft plain = Draft.of("12.4.0").under("12.4.0", FIX, "Fixed a hang of kettles.");
    Draft one =
        Draft.of("12.5.0")
            .under(
                "12.4.0",
                FIX,
                "Fixed a hang of kettles. [4100100]",
                note -> note.bugs(List.of("4100100")));
    Draft other =
        Draft.of("12.6.0")
            .under(
                "12.4.0",
                FIX,
                "Fixed a hang of kettles. [4100200]",
                note -> note.bugs(List.of("4100200")));

    assertThat(notesOf(plain, one)).hasSize(1);
    assertThat(notesOf(plain, one, other)).hasSize(2);
  }

  @Test
  void theSameWordsUnderTwoLibrariesOrReleasesAreNotesWithIdsOfTheirOwn() {
    List<Note> both =
        notesOf(
            Stream.of("12.5.0", "12.6.0")
                .map(
                    release ->
                        Draft.of(release)
                            .under("12.4.0", FEATURE, LONG, note -> note.component("cufft"))
                            .under("12.4.0", FEATURE, LONG, note -> note.component("cublas"))
                            .under("12.5.0", FEATURE, LONG, note -> note.component("cublas")))
                .toArray(Draft[]::new));

    assertThat(both)
        .extracting(Note::release, Note::component, note -> note.sources().size())
        .containsExactly(
            tuple("12.4.0", "cufft", 2),
            tuple("12.4.0", "cublas", 2),
            tuple("12.5.0", "cublas", 2));
    assertThat(both).extracting(note -> Note.hashOf(note.id())).doesNotHaveDuplicates();
  }

  @Test
  void textsWhoseHashesCollideStayTwo() {
    Draft draft =
        Draft.of("12.4.0")
            .general(FIX, "Fixed the kettle.", note -> note.hash("0badc0de"))
            .general(FIX, "Mended the lantern.", note -> note.hash("0badc0de"));

    assertThat(notesOf(draft)).hasSize(2).extracting(Note::id).doesNotHaveDuplicates();
  }

  @Test
  void aKnownIssueListedAgainIsOneNote() {
    Draft draft =
        Draft.of("12.5.0")
            .under("12.5.0", KNOWN_ISSUE, "Kettles may leak.")
            .under("12.4.0", KNOWN_ISSUE, "Kettles may leak.");

    assertThat(notesOf(draft))
        .extracting(Note::release, Note::listedIn)
        .containsExactly(tuple("12.4.0", List.of("12.4.0", "12.5.0")));
  }

  @Test
  void issuesOfTwoReleasesThatDifferInAnOrdinaryWordStayTwo() {
    String text =
        "Transforms in %s precision may give wrong results when the batch is larger than the plan.";

    assertThat(
            notesOf(
                Draft.of("12.5.0")
                    .under("12.5.0", KNOWN_ISSUE, text.formatted("single"))
                    .under("12.4.0", KNOWN_ISSUE, text.formatted("double"))))
        .hasSize(2);
  }

  @Test
  void aRepeatedGeneralChapterBelongsToTheFirstReleaseThatCarriesIt() {
    assertThat(
            notesOf(
                Draft.of("12.4.1").general(FEATURE, LONG),
                Draft.of("12.4.0").general(FEATURE, LONG)))
        .extracting(Note::release, Note::listedIn, Note::orEarlier)
        .containsExactly(tuple("12.4.0", List.of("12.4.0", "12.4.1"), false));
  }

  @Test
  void anUndatedNoteIsInOrBeforeItsReleaseUntilTheEarlierDocumentIsStored() {
    Draft update =
        Draft.of("12.4.1").general(FEATURE, LONG).under("12.4.1", FIX, "Fixed the kettle.");

    assertThat(notesOf(update)).extracting(Note::orEarlier).containsExactly(true, false);
    assertThat(notesOf(update, Draft.of("12.4.0")))
        .extracting(Note::orEarlier)
        .containsExactly(false, false);
  }

  @Test
  void aReleaseSectionOutranksADocumentsOwnRelease() {
    assertThat(
            notesOf(
                Draft.of("12.0.1").general(FEATURE, LONG),
                Draft.of("12.9.0", Scope.FRAGMENT, "").under("12.1.0", FEATURE, LONG)))
        .extracting(Note::release, Note::effective)
        .containsExactly(tuple("12.1.0", "12.1.0"));
  }

  @Test
  void theHighestDocumentDecidesWhereANoteHasMoved() {
    Draft older = Draft.of("12.4.1").under("12.4.0", FIX, LONG);
    Draft newer =
        Draft.of("12.5.0").under("12.4.1", FIX, LONG).under("12.4.0", FEATURE, "Added lanterns.");

    assertThat(notesOf(older, newer))
        .filteredOn(note -> note.kind() == FIX)
        .extracting(Note::release, Note::listedIn)
        .containsExactly(tuple("12.4.1", List.of("12.4.1")));
  }

  @Test
  void coverageTellsWholeFromPartialAndDigest() {
    Holdings holdings =
        Draft.merged(
                List.of(
                    Draft.of("12.5.0").under("12.4.1", FIX, LONG),
                    Draft.of("12.4.0", Scope.DIGEST, "").general(FEATURE, "Adds lanterns.")))
            .holdings();

    assertThat(Stream.of("12.5.0", "12.4.1", "12.4.0", "12.3.0").map(holdings::coverageOf))
        .containsExactly(Coverage.WHOLE, Coverage.PARTIAL, Coverage.DIGEST, Coverage.MISSING);
  }
}
