package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.note.FixEvidence;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.ingest.merge.WordingLinks.Proposal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Links each known issue to the notes that resolve it, from after the last release that lists it. A
 * false link is worse than none, so a doubtful match is only recorded as a similar fix.
 */
final class FixLinks {
  /**
   * Of two issues listed together, one that is this much closer to a fix takes it from the other.
   */
  private static final double LEAD_OVER_ANOTHER_ISSUE = 0.15;

  private final ReleaseLine line;
  private final NoteKeys keys;
  private final List<Note> notes;
  private final List<Note> fixes;
  private final BugIdLinks bugIds;
  private final Map<String, Proposal> proposals = new HashMap<>();
  private final Map<List<String>, Proposal> linksByBugIds = new HashMap<>();
  private final Map<Claim, Double> strongestClaims = new HashMap<>();

  private record Claim(String fix, String listedIn) {}

  private FixLinks(List<Note> notes, NoteKeys keys, ReleaseLine line) {
    this.keys = keys;
    this.line = line;
    this.notes = notes;
    fixes = notes.stream().filter(FixLinks::isFix).toList();
    bugIds = new BugIdLinks(notes, FixLinks::isFix, line);
  }

  /** The notes in their order, with each known issue's fixes and their evidence set. */
  static List<Note> link(List<Note> notes, NoteKeys keys, ReleaseLine line) {
    FixLinks links = new FixLinks(notes, keys, line);
    Map<String, List<Note>> unresolved = new TreeMap<>();
    for (Note note : notes) {
      List<Note> fixes = note.kind() == Kind.KNOWN_ISSUE ? links.bugIds.fixesOf(note) : List.of();
      if (!fixes.isEmpty()) {
        links.proposals.put(note.id(), new Proposal(fixes, 1, FixEvidence.BUG_ID));
      } else if (note.kind() == Kind.KNOWN_ISSUE) {
        unresolved.computeIfAbsent(note.component(), key -> new ArrayList<>()).add(note);
      }
    }
    unresolved.forEach(links::proposeByWording);
    unresolved.forEach(links::proposeLiftings);
    return notes.stream()
        .map(note -> note.kind() == Kind.KNOWN_ISSUE ? links.linked(note) : note)
        .toList();
  }

  /**
   * An issue may be resolved by adding or removing something, which then gives the note its kind.
   */
  static boolean isFix(Note note) {
    if (note.kind() == Kind.FIX || note.kind() == Kind.KNOWN_ISSUE || note.section().isEmpty()) {
      return note.kind() == Kind.FIX;
    }
    String heading = note.section().get(note.section().size() - 1);
    return opensWith(heading, "resolved") || opensWith(heading, "fixed");
  }

  private static boolean opensWith(String heading, String word) {
    return heading.regionMatches(true, 0, word, 0, word.length());
  }

  /** A note without a component may be of any. */
  private void proposeByWording(String component, List<Note> issues) {
    List<Note> candidates =
        fixes.stream()
            .filter(
                fix ->
                    component.equals(Note.GENERAL)
                        || fix.component().equals(Note.GENERAL)
                        || fix.component().equals(component))
            .toList();
    WordingLinks wording = new WordingLinks(candidates, keys, line);
    List<Optional<Proposal>> found =
        issues.parallelStream()
            .map(issue -> wording.propose(issue, bugIds.lastListed(issue)))
            .toList();
    for (int i = 0; i < issues.size(); i++) {
      Note issue = issues.get(i);
      found.get(i).ifPresent(proposal -> record(issue, proposal));
    }
  }

  private void proposeLiftings(String component, List<Note> issues) {
    List<Note> limitations =
        issues.stream()
            .filter(issue -> LiftedLimitations.isLimitation(issue) && !isLinked(issue))
            .toList();
    if (!limitations.isEmpty()) {
      LiftedLimitations liftings =
          new LiftedLimitations(
              notes.stream().filter(note -> note.component().equals(component)).toList(),
              keys,
              line);
      for (Note issue : limitations) {
        liftings.propose(issue, bugIds.lastListed(issue)).ifPresent(found -> record(issue, found));
      }
    }
  }

  private boolean isLinked(Note issue) {
    Proposal proposal = proposals.get(issue.id());
    return proposal != null && proposal.evidence() != null;
  }

  private void record(Note issue, Proposal proposal) {
    proposals.put(issue.id(), proposal);
    claims(issue, proposal)
        .forEach(claim -> strongestClaims.merge(claim, proposal.likeness(), Math::max));
    if (proposal.evidence() != null && !issue.bugs().isEmpty()) {
      linksByBugIds.put(issue.bugs(), proposal);
    }
  }

  private static Stream<Claim> claims(Note issue, Proposal proposal) {
    return issue.listedIn().stream()
        .map(release -> new Claim(proposal.fixes().get(0).id(), release));
  }

  /** Statements of one bug id share the link that any of them has. */
  private Note linked(Note issue) {
    Proposal own = proposals.get(issue.id());
    Proposal proposal = isLinked(issue) ? own : linksByBugIds.getOrDefault(issue.bugs(), own);
    if (proposal == null || isTakenByAnother(issue, proposal)) {
      return issue;
    }
    List<String> ids = proposal.fixes().stream().map(Note::id).toList();
    FixEvidence evidence = proposal.evidence();
    return evidence == null
        ? issue.toBuilder().similarFixes(ids).build()
        : issue.toBuilder()
            .fixedBy(ids)
            .fixEvidence(ids.stream().collect(Collectors.toMap(id -> id, id -> evidence)))
            .build();
  }

  private boolean isTakenByAnother(Note issue, Proposal proposal) {
    return proposal.evidence() != FixEvidence.OWN_WORDS
        && claims(issue, proposal)
            .anyMatch(
                claim ->
                    strongestClaims.getOrDefault(claim, 0.0)
                        >= proposal.likeness() + LEAD_OVER_ANOTHER_ISSUE);
  }
}
