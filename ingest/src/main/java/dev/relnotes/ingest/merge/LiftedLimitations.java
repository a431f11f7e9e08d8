package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.note.FixEvidence;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Sentences;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.ingest.merge.WordingLinks.Proposal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the feature that lifts a limitation: "Added support for X" after "X is not supported". */
final class LiftedLimitations {
  private static final Pattern LIMITATION =
      Pattern.compile("(?i)\\b(?:(?:not|no) (?:\\w++ )?support|unsupported)");
  private static final Pattern LIFTING =
      Pattern.compile("(?i)^support for|\\b(?:add(?:ed|s)|now) (?:[\\w-]++ ){0,3}?support");

  private final ReleaseLine line;
  private final FixIndex index;

  /** The notes are those of the limitations' component. */
  LiftedLimitations(List<Note> notes, NoteKeys keys, ReleaseLine line) {
    this.line = line;
    index =
        new FixIndex(
            notes.stream()
                .filter(note -> note.kind() == Kind.FEATURE && opensWith(LIFTING, note))
                .toList(),
            keys,
            line);
  }

  static boolean isLimitation(Note issue) {
    return opensWith(LIMITATION, issue);
  }

  private static boolean opensWith(Pattern cue, Note note) {
    return note.text().contains("upport") && cue.matcher(Sentences.first(note.text())).find();
  }

  /**
   * A feature links only if it has all the limitation's names and no others, since support for a
   * part, or on one platform, leaves the limitation in place.
   */
  Optional<Proposal> propose(Note issue, String lastListed) {
    IssueTerms terms = new IssueTerms(issue);
    return index.like(issue, lastListed, Resemblance.CLOSE_AND_SOON).stream()
        .filter(match -> line.compare(match.fix().effective(), lastListed) > 0)
        .filter(match -> match.terms().namesMissingFrom(terms).isEmpty())
        .findFirst()
        .map(
            match ->
                match.isMutual()
                        && terms.namesMissingFrom(match.terms()).isEmpty()
                        && match.fix().components().containsAll(issue.components())
                    ? new Proposal(List.of(match.fix()), match.likeness(), FixEvidence.LIKENESS)
                    : Proposal.similar(match));
  }
}
