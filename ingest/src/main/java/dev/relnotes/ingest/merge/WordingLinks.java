package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.note.FixEvidence;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges which of some fixes, if any, the wording of an issue points to. */
final class WordingLinks {
  private static final double LEAD_OVER_THE_NEXT = 0.1;

  /** Enough where the issue names the fix's release. */
  private static final double LOOSE = 0.25;

  private static final Pattern PROMISE =
      Pattern.compile(
          "(?i)\\b(?:fixed|resolved|addressed|corrected) (?:in|with|as of) (?:\\p{L}++ ){0,5}?`?v?(\\d++(?:\\.\\d++){1,3}(?: update \\d)?)");

  private final ReleaseLine line;
  private final FixIndex index;
  private final Map<String, Integer> seriesNumbers = new HashMap<>();
  private final Map<String, String> nextReleases = new HashMap<>();

  /**
   * The fix that is most like an issue.
   *
   * @param fixes that note, and the same words where another branch had them no later
   * @param evidence null when it is too loose a match to link
   */
  record Proposal(List<Note> fixes, double likeness, @Nullable FixEvidence evidence) {
    static Proposal similar(Resemblance match) {
      return new Proposal(List.of(match.fix()), match.likeness(), null);
    }
  }

  WordingLinks(List<Note> fixes, NoteKeys keys, ReleaseLine line) {
    this.line = line;
    index = new FixIndex(fixes, keys, line);
    Map<String, Integer> bySeries = new HashMap<>();
    String previous = "";
    for (Release release : line.all()) {
      nextReleases.put(previous, release.id());
      previous = release.id();
      seriesNumbers.put(
          release.id(), bySeries.computeIfAbsent(release.series(), series -> bySeries.size()));
    }
  }

  Optional<Proposal> propose(Note issue, String lastListed) {
    List<Resemblance> related =
        index.like(issue, lastListed, LOOSE).stream()
            .filter(match -> canResolve(match.fix(), issue))
            .filter(
                match -> match.likeness() >= Resemblance.RELATED || isPromised(issue, match.fix()))
            .toList();
    if (related.isEmpty()) {
      return Optional.empty();
    }
    IssueTerms terms = new IssueTerms(issue);
    List<Resemblance> agreeing =
        related.stream()
            .filter(match -> !match.fix().effective().equals(lastListed) && agree(terms, match))
            .toList();
    if (agreeing.isEmpty()) {
      return related.stream()
          .limit(1)
          .filter(best -> best.likeness() >= Resemblance.FAIR && seriesApart(best, lastListed) <= 1)
          .filter(best -> !terms.differsInSymptom(best.terms()))
          .map(Proposal::similar)
          .findFirst();
    }
    Resemblance best = agreeing.get(0);
    int apart = seriesApart(best, lastListed);
    FixEvidence evidence =
        isRivalled(best, agreeing) ? null : evidence(issue, terms, best, lastListed);
    if (evidence == null) {
      return Optional.of(best).filter(match -> match.isWorthALook(apart)).map(Proposal::similar);
    }
    List<Note> fixes =
        agreeing.stream()
            .map(Resemblance::fix)
            .filter(
                fix ->
                    fix.equals(best.fix())
                        || (isTwin(fix, best.fix()) && isNoLater(fix, best.fix())))
            .toList();
    return Optional.of(new Proposal(fixes, best.likeness(), evidence));
  }

  private static boolean agree(IssueTerms issue, Resemblance match) {
    IssueTerms fix = match.terms();
    return !issue.differsInSymptom(fix)
        && !issue.isOnlyPartlyMetBy(fix)
        && (match.outweighsNames() || !issue.contradicts(fix));
  }

  private static boolean isRivalled(Resemblance best, List<Resemblance> all) {
    return all.stream()
        .anyMatch(
            other ->
                other.likeness() > best.likeness() - LEAD_OVER_THE_NEXT
                    && !isTwin(other.fix(), best.fix()));
  }

  /**
   * A fix is of another fault if it has another id in the same tracker, or if its fault came in
   * after the issue was listed. One from the release that first lists the issue left it open.
   */
  private boolean canResolve(Note fix, Note issue) {
    String since = fix.since();
    return Collections.disjoint(trackers(fix), trackers(issue))
        && line.compare(fix.effective(), issue.release()) > 0
        && (since == null || line.compare(since, issue.release()) <= 0);
  }

  /** What each bug id starts with: "CUB-" for CUB-9529, and nothing for a plain number. */
  private static List<String> trackers(Note note) {
    return note.bugs().stream().map(bug -> bug.split("\\d", 2)[0]).toList();
  }

  private @Nullable FixEvidence evidence(
      Note issue, IssueTerms terms, Resemblance best, String lastListed) {
    String since = best.fix().since();
    boolean datedAlike =
        since != null && (since.equals(issue.since()) || since.equals(issue.release()));
    if ((datedAlike && best.likeness() >= Resemblance.FAIR) || isPromised(issue, best.fix())) {
      return FixEvidence.OWN_WORDS;
    }
    int apart = seriesApart(best, lastListed);
    boolean next = best.fix().effective().equals(nextReleases.get(lastListed));
    return best.isClose(apart)
            || (apart <= 1 && best.abridges(terms))
            || (next && best.explainsDelisting(terms))
        ? FixEvidence.LIKENESS
        : null;
  }

  /** Whether the issue says that the fix's release resolves it. */
  private boolean isPromised(Note issue, Note fix) {
    return PROMISE
        .matcher(issue.text())
        .results()
        .flatMap(promise -> line.identify(promise.group(1)).stream())
        .anyMatch(release -> release.id().equals(fix.effective()));
  }

  private int seriesApart(Resemblance match, String lastListed) {
    return seriesNumbers.getOrDefault(match.fix().release(), Integer.MAX_VALUE)
        - seriesNumbers.getOrDefault(lastListed, 0);
  }

  private static boolean isTwin(Note one, Note other) {
    return NoteText.squeeze(one.text()).equals(NoteText.squeeze(other.text()));
  }

  private static boolean isNoLater(Note one, Note other) {
    String date = one.date();
    String otherDate = other.date();
    return date != null && otherDate != null && date.compareTo(otherDate) <= 0;
  }
}
