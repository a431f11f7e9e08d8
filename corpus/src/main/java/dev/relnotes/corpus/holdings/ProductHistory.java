package dev.relnotes.corpus.holdings;

import dev.relnotes.corpus.fact.Bundle;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.fault.Faults;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Availability;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Everything known of one product, merged from all its documents.
 *
 * @param notes oldest release first, and in reading order within a release
 */
public record ProductHistory(
    Holdings holdings, List<Note> notes, Faults faults, Facts facts, StoreLog log) {
  public ProductHistory {
    notes = List.copyOf(notes);
  }

  /** The history of freshly merged notes, with their faults derived. */
  public static ProductHistory of(
      String product,
      String name,
      ReleaseLine releases,
      Map<String, Coverage> coverage,
      List<Note> notes,
      Facts facts) {
    List<String> components =
        notes.stream().flatMap(note -> note.components().stream()).distinct().sorted().toList();
    Map<String, Integer> counts = new HashMap<>();
    notes.forEach(note -> counts.merge(note.release(), 1, Integer::sum));
    return new ProductHistory(
        new Holdings(
            product,
            name,
            releases,
            coverage,
            counts,
            components,
            Availability.of(releases, coverage)),
        notes,
        Faults.derive(notes, releases),
        facts,
        StoreLog.EMPTY);
  }

  public ReleaseLine releases() {
    return holdings.releases();
  }

  /** What a release of this product bundles. It has no components where none is stored. */
  public Bundle bundle(Release release) {
    return Bundle.of(facts, releases(), release);
  }

  /** The history of a product of which no notes are at hand. */
  public static ProductHistory empty(Holdings holdings) {
    return new ProductHistory(
        holdings, List.of(), new Faults(List::of, holdings.releases()), Facts.NONE, StoreLog.EMPTY);
  }
}
