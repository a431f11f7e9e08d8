package dev.relnotes.index.ask;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.index.ask.match.NoteMatch;
import dev.relnotes.index.ask.match.NoteMatch.Support;
import dev.relnotes.index.ask.match.NoteMatcher;
import dev.relnotes.index.ask.match.ProblemTerms;
import dev.relnotes.index.lucene.NoteIndex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the known issues and the fixes of the failing component that describe the problem. */
final class NoteExplainer implements Explainer {
  /** A note that is further down is seldom the cause. */
  private static final int MOST_NOTES = 2;

  private final Supplier<NoteIndex> index;
  private final CaseFilter filter;
  private @Nullable NoteSearch search;

  /** What the notes were searched for, and the faults that the user can have, the closest first. */
  record NoteSearch(ProblemTerms terms, List<String> components, List<NoteMatch> matches) {}

  /** For one problem. The index is asked for only if notes are not ruled out. */
  NoteExplainer(Supplier<NoteIndex> index, CaseFilter filter) {
    this.index = index;
    this.filter = filter;
  }

  Optional<NoteSearch> searched() {
    return Optional.ofNullable(search);
  }

  /** The failing components. None are known where the notes were not searched. */
  List<String> components() {
    return searched().map(NoteSearch::components).orElse(List.of());
  }

  List<String> symptoms() {
    return searched().map(it -> it.terms().symptoms()).orElse(List.of());
  }

  /** Adds, as evidence, the faults of the component that name the error code which is explained. */
  CauseFinding withNotesOnItsCode(Problem problem, CauseFinding finding) {
    String code = finding.error();
    if (search == null
        || code == null
        || !finding.explains()
        || !finding.notes().isEmpty()
        || !search.terms().errorCodes().contains(code)) {
      return finding;
    }
    Draft evidence = new Draft();
    search.matches().stream()
        .map(NoteMatch::note)
        .filter(it -> it.text().contains(code))
        .limit(Ask.MOST_ANSWERS)
        .forEach(it -> evidence.restOn(it, problem.corpus()));
    return finding.withEvidenceOf(evidence.as(finding.confidence()));
  }

  @Override
  public List<CauseFinding> explain(Problem problem, Set<Candidate> ruledOut) {
    if (ruledOut.contains(Candidate.NOTE)) {
      return List.of();
    }
    ProblemTerms terms = new ProblemTerms(problem.telling());
    List<String> components = FailingComponents.of(problem, terms);
    search =
        new NoteSearch(
            terms, components, NoteMatcher.matches(index.get(), terms, components, filter::admits));
    // Beside a likely cause, only the closest note can add to it, and not by resemblance.
    boolean explained = ruledOut.contains(Candidate.LOOSE_NOTE);
    int most = explained ? 1 : MOST_NOTES;
    List<CauseFinding> findings = new ArrayList<>();
    Set<String> told = new HashSet<>();
    for (NoteMatch match : search.matches().stream().limit(most).toList()) {
      boolean lead =
          match.support() == Support.SIMILAR
              ? !explained
                  && findings.stream().noneMatch(CauseFinding::explains)
                  && !filter.isOutdated(match.note())
                  && !filter.cameLater(match.note())
              : match.support() != Support.NONE;
      if (lead && !told.contains(match.note().text())) {
        MatchedFault fault = MatchedFault.of(problem, match);
        fault.notes().forEach(it -> told.add(it.text()));
        boolean likely =
            match.equals(search.matches().get(0)) && match.support() != Support.SIMILAR;
        findings.add(fault.finding(likely ? Confidence.LIKELY : Confidence.POSSIBLE));
        if (match.note().product().equals(Corpus.DEFAULT_PRODUCT)
            && filter.releaseOf(match.note()).isEmpty()) {
          problem.missing().add(MissingFact.CUDA);
        }
      }
    }
    return findings;
  }
}
