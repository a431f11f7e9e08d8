package dev.relnotes.index.diff;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.ReleaseRelations;
import java.util.List;
import java.util.Optional;

/** The stretch of a product's line that a move crosses: after its lower end, up to its higher. */
record ReleaseInterval(ReleaseLine line, Release from, Release to, boolean isDowngrade) {
  ReleaseInterval(ReleaseLine line, Release from, Release to) {
    this(line, from, to, line.compare(from.id(), to.id()) > 0);
  }

  /** A bare series is its first release as the start, and its newest as the end. */
  static ReleaseInterval of(ReleaseLine line, String from, String to) {
    for (String end : List.of(from, to)) {
      if (end.contains("..")) {
        throw new RefusalException(
            "A diff goes from one release to another, and \""
                + end
                + "\" is a range. Give its ends apart.");
      }
    }
    Release start = line.first(from);
    Release newest = line.newest(to);
    // An id means its own release where it is no bare series, or where the move would else be none.
    Release end =
        line.byId(line.unpackaged(to))
            .filter(exact -> !exact.id().equals(exact.series()) || newest.equals(start))
            .orElse(newest);
    return new ReleaseInterval(line, start, end);
  }

  /** Says so where the end was typed as one release's id, and read as the newest of its series. */
  Optional<String> widened(String typedEnd) {
    return line.byId(line.unpackaged(typedEnd))
        .filter(exact -> !exact.equals(to))
        .map(
            exact ->
                "%s was read as the newest of its series, %s. Write %s for that release itself."
                    .formatted(exact.id(), to.id(), ReleaseRelations.exactSpelling(exact, line)));
  }

  Release lower() {
    return isDowngrade() ? to : from;
  }

  Release higher() {
    return isDowngrade() ? from : to;
  }

  List<Release> releases() {
    return line.all().stream().filter(release -> holds(release.id())).toList();
  }

  boolean holds(Note note) {
    return holds(note.effective());
  }

  /** Whether the note is "in or before" a later release of the higher end's series. */
  boolean mayHold(Note note) {
    return note.orEarlier()
        && line.compare(lower().id(), higher().id()) < 0
        && line.compare(higher().id(), note.effective()) < 0
        && ReleaseRelations.named(note.effective(), line).series().equals(higher().series());
  }

  boolean holds(String release) {
    return line.compare(lower().id(), release) < 0 && line.compare(release, higher().id()) <= 0;
  }

  /** Whether the release is in the span but came out after its higher end, as a late patch does. */
  boolean isLate(String release) {
    return holds(release)
        && ReleaseRelations.cameOutAfter(ReleaseRelations.named(release, line), higher());
  }
}
