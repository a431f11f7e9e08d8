package dev.relnotes.ingest.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NoteKeysTest {
  private static final String REMEDY = "Preheat the kettle instead.";
  private static final Note ISSUE = note(Kind.KNOWN_ISSUE, "The cuBLAS lid sticks. " + REMEDY);

  private final MergeKeys parsed = NoteKeys.of(ISSUE);
  private final NoteKeys keys =
      new NoteKeys(
          List.of(new NoteCopy(ISSUE, new SourceRank(0, false, Set.of()), 0, true, parsed)));

  private static Note note(Kind kind, String text) {
    return Note.builder("demo", Release.of("1.0", "1.0", null), kind, text).build();
  }

  @Test
  void mergedNoteHasItsCopysTerms() {
    Note merged = ISSUE.toBuilder().listedIn(List.of("1.0", "1.1")).build();

    assertThat(keys.termsOf(merged)).isSameAs(parsed.terms());
  }

  @Test
  void termsAreReadAgainWhereAnotherCopyBearsOnThem() {
    for (Note merged :
        List.of(
            ISSUE.toBuilder().workaround(REMEDY).build(),
            ISSUE.toBuilder().component("cublas").build(),
            ISSUE.toBuilder().text("The spout drips.").build())) {
      assertThat(keys.termsOf(merged))
          .isEqualTo(NoteKeys.of(merged).terms())
          .isNotEqualTo(parsed.terms());
    }
  }

  @Test
  void featureKeepsNoTermsButCanBeCompared() {
    Note feature = note(Kind.FEATURE, "Added support for tall kettles.");

    assertThat(NoteKeys.of(feature).terms()).isNull();
    assertThat(keys.termsOf(feature).whole()).isNotEmpty();
  }
}
