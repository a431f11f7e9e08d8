package dev.relnotes.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.ReleaseLine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoteFilterTest {
  private static final ReleaseLine LINE = Catalog.builtIn().product("cuda").releases();
  private static final Note OF_CUDA =
      note("cuda").component("cublas").components(List.of("nvprof")).build();
  private static final Note OF_CUPTI = note("cupti").build();
  private static final Corpus CORPUS = Corpus.of(history(OF_CUDA), history(OF_CUPTI));

  private static Note.Builder note(String product) {
    return Note.builder(product, LINE.byId("11.7.0").orElseThrow(), Kind.FIX, "Mended the kettle.");
  }

  private static ProductHistory history(Note note) {
    return ProductHistory.of(
        note.product(), note.product(), LINE, Map.of(), List.of(note), Facts.NONE);
  }

  private static List<Note> passing(NoteFilter filter) {
    return Stream.of(OF_CUDA, OF_CUPTI).filter(Selection.of(filter, CORPUS)::test).toList();
  }

  @Test
  void aReleaseThatNamesItsProductMeansThatProductAlone() {
    assertThat(passing(NoteFilter.NONE.withReleases(List.of("11.7")))).hasSize(2);
    assertThat(passing(NoteFilter.NONE.withReleases(List.of("cuda:11.4..12.2"))))
        .containsExactly(OF_CUDA);
    assertThat(passing(NoteFilter.NONE.withReleases(List.of("cuda:12.0", "cupti:11.7.0"))))
        .containsExactly(OF_CUPTI);
    assertThatThrownBy(() -> passing(NoteFilter.NONE.withReleases(List.of("cupid:11.7"))))
        .hasMessageContaining("cupti");
  }

  @Test
  void aNotePassesForEveryComponentThatItConcerns() {
    assertThat(passing(NoteFilter.NONE.withComponents(List.of("cuBLAS")))).containsExactly(OF_CUDA);
    assertThat(passing(NoteFilter.NONE.withComponents(List.of("nvprof")))).containsExactly(OF_CUDA);
    assertThat(passing(NoteFilter.NONE.withComponents(List.of("general"))))
        .containsExactly(OF_CUPTI);
  }

  @Test
  void theSearchedHistoriesKeepTheProductsOrderHoweverLarge() {
    List<Note> many = Collections.nCopies(Corpus.NOTES_WORTH_THREADS, OF_CUDA);
    Corpus corpus =
        Corpus.of(
            ProductHistory.of("cuda", "CUDA", LINE, Map.of(), many, Facts.NONE),
            history(note("nccl").build()),
            history(OF_CUPTI));
    Selection two = Selection.of(NoteFilter.NONE.withProducts(List.of("cupti", "cuda")), corpus);

    assertThat(corpus.histories(two))
        .extracting(it -> it.holdings().product())
        .containsExactly("cuda", "cupti");
  }
}
