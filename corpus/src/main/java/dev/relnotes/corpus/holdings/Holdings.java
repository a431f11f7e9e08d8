package dev.relnotes.corpus.holdings;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NextStep;
import dev.relnotes.corpus.release.Availability;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.ReleaseRelations;
import java.util.List;
import java.util.Map;

/**
 * What is held of one product, short of the notes themselves.
 *
 * @param releases those of the catalog, and all that stored documents name
 * @param coverage by release id; a release left out is {@link Coverage#MISSING}
 * @param noteCounts by release id, for those that have notes
 * @param components the components that its notes concern
 */
public record Holdings(
    String product,
    String name,
    ReleaseLine releases,
    Map<String, Coverage> coverage,
    Map<String, Integer> noteCounts,
    List<String> components,
    Availability availability) {

  public Holdings {
    coverage = Map.copyOf(coverage);
    noteCounts = Map.copyOf(noteCounts);
    components = List.copyOf(components);
  }

  public boolean hasNotes() {
    return !noteCounts.isEmpty();
  }

  /** How many notes it has. */
  public int notes() {
    int all = 0;
    for (int count : noteCounts.values()) {
      all += count;
    }
    return all;
  }

  public int notesOf(String release) {
    return noteCounts.getOrDefault(release, 0);
  }

  public Coverage coverageOf(String release) {
    return coverage.getOrDefault(release, Coverage.MISSING);
  }

  /** Whether a sync could add to the release's notes. What was never published is not awaited. */
  public boolean awaits(String release) {
    return availability.outstanding().contains(release);
  }

  /** The product's line. Refuses one that a sync has yet to fill, and names that sync. */
  public ReleaseLine requireReleases() {
    if (releases.all().isEmpty() && !availability.listed()) {
      throw new RefusalException(
          Message.of(
              "No release of %s is known yet. %s fetches its notes.",
              name, NextStep.sync(product)));
    }
    return releases;
  }

  /** The first release that the text means. Refuses a range. */
  public Release requireRelease(String typed) {
    ReleaseLine line = requireReleases();
    List<Release> range = typed.contains("..") ? line.matching(typed) : List.of();
    if (!range.isEmpty()) {
      throw new RefusalException(
          Message.of(
              "%s is a range, and this answer is about one release. Give one, or see %s.",
              typed.strip(),
              NextStep.of(
                      "diff",
                      ReleaseRelations.exactSpelling(range.get(0), line),
                      ReleaseRelations.exactSpelling(range.get(range.size() - 1), line))
                  .option("product", product)));
    }
    return line.first(typed);
  }
}
