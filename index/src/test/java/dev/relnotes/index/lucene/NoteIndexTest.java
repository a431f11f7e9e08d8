package dev.relnotes.index.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.index.issues.HistoryFixture;
import dev.relnotes.index.lucene.FacetCounter.Count;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An index of several segments, the first of which still holds a replaced release's notes. */
class NoteIndexTest {
  /** So many that the few deleted ones start no merge. */
  private static final int OLDEST = 40;

  @TempDir Path folder;
  private final HistoryFixture fixture = new HistoryFixture();

  @BeforeEach
  void writeTwice() throws IOException {
    for (int i = 0; i < OLDEST; i++) {
      fixture.add("11.8.0", Kind.NOTE, "Old note " + i);
    }
    fixture.add("12.4.0", Kind.FIX, "Kettles boil.");
    write();
    fixture.add("12.4.0", Kind.FEATURE, "Anvils ring.");
    fixture.add("12.2.0", Kind.DEPRECATION, "Lanterns dim.");
    fixture.add("13.0.0", Kind.FIX, "Lids close.");
    write();
  }

  private void write() throws IOException {
    IndexUpdater.update(folder, Stream.of(fixture.corpus().history("cuda")), Set.of("cuda"), "");
  }

  @Test
  void notesAreNewestFirstAndThenInReadingOrder() throws IOException {
    Corpus corpus = fixture.corpus();
    List<String> texts = new ArrayList<>();
    try (NoteIndex index = NoteIndex.open(folder)) {
      NewestFirstOrder order = index.order(corpus);
      for (int place = 0; place < index.notes(); place++) {
        assertThat(order.placeOf(order.docAt(place))).isEqualTo(place);
        texts.add(index.stored().note(order.docAt(place)).text());
      }
    }

    assertThat(texts)
        .hasSize(OLDEST + 4)
        .startsWith("Lids close.", "Kettles boil.", "Anvils ring.", "Lanterns dim.", "Old note 0")
        .endsWith("Old note " + (OLDEST - 1));
  }

  @Test
  void valuesAreCountedOverAllSegmentsAndTiesGoByName() throws IOException {
    try (NoteIndex index = NoteIndex.open(folder)) {
      assertThat(index.facets().count(index.all(), List.of(Facet.KIND)).get(Facet.KIND))
          .containsExactly(
              new Count("note", OLDEST),
              new Count("fix", 2),
              new Count("deprecation", 1),
              new Count("feature", 1));
    }
  }
}
