package dev.relnotes.index.browse;

import dev.relnotes.corpus.NoteFilter;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseRelations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answer of {@code releases}: which exist, and how much of each is stored. Newest first. */
public record ReleaseList(List<ReleaseRow> releases) {

  /**
   * One release.
   *
   * @param notes how many, the digest's included
   * @param exact a spelling that means this release alone, where its id may mean a whole series
   */
  public record ReleaseRow(
      String product,
      String release,
      String releaseName,
      @Nullable String date,
      boolean preview,
      Coverage coverage,
      int notes,
      String exact) {}

  /** Where the filter names no product, lists those that have notes. */
  public static ReleaseList of(Corpus corpus, NoteFilter filter) {
    Selection selection = Selection.of(filter, corpus);
    List<ReleaseRow> entries = new ArrayList<>();
    for (Holdings holdings : corpus.products()) {
      if (selection.includes(holdings.product())
          && (holdings.hasNotes() || !selection.products().isEmpty())) {
        List<ReleaseRow> all = entries(holdings);
        Set<String> wanted = selection.releases().get(holdings.product());
        all.stream()
            .filter(it -> wanted == null || wanted.contains(it.release()))
            .forEach(entries::add);
      }
    }
    return new ReleaseList(List.copyOf(entries));
  }

  private static List<ReleaseRow> entries(Holdings holdings) {
    List<ReleaseRow> entries = new ArrayList<>();
    for (Release release : holdings.releases().all()) {
      entries.add(
          new ReleaseRow(
              holdings.product(),
              release.id(),
              release.name(),
              release.date(),
              release.preview(),
              holdings.coverageOf(release.id()),
              holdings.notesOf(release.id()),
              ReleaseRelations.exactSpelling(release, holdings.releases())));
    }
    Collections.reverse(entries);
    return entries;
  }
}
