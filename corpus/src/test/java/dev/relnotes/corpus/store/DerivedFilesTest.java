package dev.relnotes.corpus.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.corpus.document.Hints;
import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.ParsedDocument.Scope;
import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.fact.Basis;
import dev.relnotes.corpus.fact.ComponentVersion;
import dev.relnotes.corpus.fact.DriverRequirement;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.fault.Fault;
import dev.relnotes.corpus.fault.Faults;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.FixEvidence;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Origin;
import dev.relnotes.corpus.note.Replacement;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.note.Tag;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.Scheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DerivedFilesTest {
  private static final Release RELEASE =
      new Release("2.0.1", "2.0 Update 1", "2024-04", true, List.of("2.0.77"), false);
  private static final Source SOURCE = new Source("https://example.com/notes.pdf", 300, "abc");
  private static final Note NOTE =
      Note.builder("demo", RELEASE, Kind.KNOWN_ISSUE, "Größe ≥ 2 fails. ".repeat(5000))
          .effective("2.0.0")
          .orEarlier(true)
          .component("solver")
          .section(List.of("Solver", "Known Issues"))
          .symbols(List.of("a", "b"))
          .affected(List.of("a"))
          .replacements(List.of(new Replacement("a", "b")))
          .bugs(List.of("1"))
          .platforms(List.of("linux"))
          .architectures(List.of("sm_70"))
          .tags(List.of(Tag.SECURITY))
          .since("1.0.0")
          .listedIn(List.of("2.0.1", "2.1.0"))
          .workaround("Use b.")
          .fixedBy(List.of("x"))
          .fixEvidence(Map.of("x", FixEvidence.BUG_ID))
          .origin(Origin.DIGEST)
          .sources(List.of(SOURCE))
          .aliases(List.of("0123abcd"))
          .build();
  private static final ParsedDocument PARSE =
      new ParsedDocument(
          "abc",
          "demo",
          RELEASE,
          Scope.RELEASE,
          List.of(RELEASE),
          List.of(new ParsedNote(NOTE, true, new MergeKeys(0, 0, null))),
          new Facts(
              List.of(
                  new ComponentVersion("2.0.1", "solver", "Solver", "9.1", Basis.MANIFEST, SOURCE)),
              List.of(
                  new DriverRequirement(
                      "2.0.1",
                      DriverRequirement.Role.MINIMUM,
                      "linux",
                      "525",
                      Basis.TABLE,
                      SOURCE))),
          List.of("a warning"));

  @TempDir Path root;

  @Test
  void parseComesBackWithEveryField() {
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putParse(PARSE, Hints.NONE);
    assertThat(derived.parse("abc", Hints.NONE)).contains(PARSE);
  }

  @Test
  void whatNotesRepeatIsReadBackOnce() {
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    int[] terms = {Integer.MIN_VALUE, -1, 3, Integer.MAX_VALUE};
    List<ParsedNote> notes =
        List.of(
            new ParsedNote(
                NOTE, true, new MergeKeys(Long.MIN_VALUE, -1, new MergeKeys.Terms(terms, terms))),
            new ParsedNote(
                NOTE.toBuilder().text("Lids stick.").build(),
                false,
                new MergeKeys(1L << 31, 7, new MergeKeys.Terms(terms, new int[] {3}))));
    derived.putParse(
        new ParsedDocument(
            "abc", "demo", RELEASE, Scope.RELEASE, List.of(), notes, Facts.NONE, List.of()),
        Hints.NONE);

    List<ParsedNote> read = derived.parse("abc", Hints.NONE).orElseThrow().notes();

    assertThat(read).isEqualTo(notes);
    assertThat(read.get(1).note().section()).isSameAs(read.get(0).note().section());
  }

  @Test
  void parseMadeWithOtherHintsIsNotUsed() {
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putParse(PARSE, Hints.NONE);
    assertThat(derived.parse("abc", new Hints(null, "3.0", null, null))).isEmpty();
  }

  @Test
  void changedCatalogFileOutdatesParses() throws IOException {
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putParse(PARSE, Hints.NONE);
    Files.writeString(Files.createDirectories(root.resolve("catalog")).resolve("demo.toml"), "");
    assertThat(derived.parse("abc", Hints.NONE)).isEmpty();
  }

  @Test
  void oneFlippedBitMakesAFileAbsent() throws IOException {
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putParse(PARSE, Hints.NONE);
    Path file = root.resolve("derived/parses/abc");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
    assertThat(derived.parse("abc", Hints.NONE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {4001, Corpus.NOTES_WORTH_THREADS + 1})
  void aLongHistoryComesBackInOrder(int size) {
    List<Note> notes =
        IntStream.range(0, size)
            .mapToObj(
                i -> NOTE.toBuilder().text("Lid " + i).section(List.of("Part " + i / 7)).build())
            .toList();
    ReleaseLine line = new ReleaseLine(Scheme.UPDATES, List.of(RELEASE));
    ProductHistory history = ProductHistory.of("demo", "Demo", line, Map.of(), notes, Facts.NONE);
    DerivedFiles.MergedProduct merged =
        new DerivedFiles.MergedProduct(history.holdings(), "abc", List.of());
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putHistory(merged, history);

    assertThat(derived.history(merged).orElseThrow().notes()).isEqualTo(notes);
  }

  @Test
  void aHistoryComesBackWithItsFaults() {
    Release later = Release.of("2.1.0", "2.1", null);
    Note fix = Note.builder("demo", later, Kind.FIX, "Lids close.").build();
    Note cve =
        Note.builder("demo", later, Kind.FIX, "Closed a hole.").bugs(List.of("CVE-2031-1")).build();
    Note fixed =
        NOTE.toBuilder()
            .fixedBy(List.of(fix.id()))
            .fixEvidence(Map.of(fix.id(), FixEvidence.LIKENESS))
            .build();
    Note open =
        Note.builder("demo", RELEASE, Kind.KNOWN_ISSUE, "Pots leak.")
            .similarFixes(List.of(fix.id()))
            .build();
    ReleaseLine line = new ReleaseLine(Scheme.UPDATES, List.of(RELEASE, later));
    ProductHistory history =
        ProductHistory.of(
            "demo", "Demo", line, Map.of(), List.of(fixed, open, fix, cve), Facts.NONE);
    DerivedFiles.MergedProduct merged =
        new DerivedFiles.MergedProduct(history.holdings(), "abc", List.of());
    DerivedFiles derived = new DerivedFiles(HomeFolder.open(root));
    derived.putHistory(merged, history);

    Faults faults = derived.history(merged).orElseThrow().faults();

    assertThat(faults).isEqualTo(history.faults());
    assertThat(faults.all()).extracting(Fault::note).containsExactly(fixed, open, cve);
    assertThat(faults.about(fix).map(Fault::note)).contains(fixed);
  }
}
