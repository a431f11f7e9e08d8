package dev.relnotes.index.ask;

import dev.relnotes.corpus.api.ApiTable;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.index.analysis.CodeWords;
import dev.relnotes.index.analysis.Identifiers;
import dev.relnotes.index.errors.NameError;
import dev.relnotes.index.errors.NameError.Complaint;
import dev.relnotes.index.errors.ToolMessage;
import dev.relnotes.index.errors.ToolMessage.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Explains the names that are gone, moved, changed or too new. Names of one fate are one answer.
 */
final class NameExplainer implements Explainer {
  private static final int MOST_NAMES = 10;
  private static final int MOST_LISTED = 3;

  private static final String MISSES =
      "missing|gone|removed|undefined|undeclared|deprecated|replace\\w*+|instead|alternative|no longer|anymore|not (?:found|exist|available|defined|declared)|(?:can ?not|can't) find|since when|what happened|where is|which (?:cuda )?version|(?:build|compil\\w++) (?:fails|errors?|breaks|broke)|(?:not|n't|fails to) (?:compile|build|link)";

  /** The tools' names are plain words, which no other rule takes for names. */
  private static final Pattern TOOL = Pattern.compile("nvprof|nvvp|cuda-memcheck");

  private static final Pattern NVIDIAS =
      Pattern.compile("(?i)_*+(?:lib)?(?:cu|nv|npp|nccl|thrust|trt).*");

  @Override
  public List<CauseFinding> explain(Problem problem, Set<Candidate> ruledOut) {
    List<NameFinding> findings = new ArrayList<>();
    for (ToolMessage message : problem.messages(Topic.NAME)) {
      NameError error = new NameError(Complaint.UNDECLARED, message.value("name").orElseThrow());
      new NameVerdict(problem, error, true)
          .finding()
          .map(it -> it.of(message.value("shown").orElseThrow(), message.advice()))
          .ifPresent(findings::add);
    }
    for (NameError error : subjects(problem)) {
      new NameVerdict(problem, error, true).finding().ifPresent(findings::add);
    }
    if (findings.isEmpty() && problem.nameErrors().isEmpty() && !problem.isOfAResult()) {
      boolean missed = problem.says(MISSES);
      for (String name : mentioned(problem, missed)) {
        new NameVerdict(problem, new NameError(Complaint.UNDECLARED, name), false)
            .finding()
            .filter(it -> missed || it.confidence() == Confidence.CERTAIN)
            .ifPresent(findings::add);
      }
    }
    Map<String, List<NameFinding>> byFate = new LinkedHashMap<>();
    for (NameFinding finding : findings) {
      byFate.computeIfAbsent(finding.fate(), fate -> new ArrayList<>()).add(finding);
    }
    return byFate.values().stream().map(alike -> together(alike, problem)).toList();
  }

  /**
   * The products whose notes can date a name. Notes also name what is not NVIDIA's, as --version,
   * which counts only with their product.
   */
  static List<String> productsFor(Problem problem, String name) {
    boolean nvidias = isNvidias(name);
    return problem.corpus().products().stream()
        .map(Holdings::product)
        .filter(it -> nvidias || it.equals(Corpus.DEFAULT_PRODUCT) || problem.mentions(it))
        .toList();
  }

  private static boolean isNvidias(String name) {
    return NVIDIAS.matcher(name).matches() || ApiTable.builtIn().has(name);
  }

  /** One unknown type makes many errors about the user's own names, so NVIDIA's come first. */
  private static List<NameError> subjects(Problem problem) {
    return problem.nameErrors().stream()
        .filter(
            it -> it.complaint() != Complaint.UNKNOWN_TARGET && it.complaint() != Complaint.CLASH)
        .filter(
            it ->
                it.complaint() != Complaint.UNDECLARED
                    || Identifiers.isCode(it.name())
                    || it.name().matches(".*\\d.*|.{9,}"))
        .limit(10L * MOST_NAMES)
        .sorted(
            Comparator.comparing((NameError it) -> it.complaint() == Complaint.DEPRECATED)
                .thenComparing(
                    it -> NameSpellings.of(it).stream().noneMatch(ApiTable.builtIn()::has)))
        .limit(MOST_NAMES)
        .toList();
  }

  /**
   * The names in running text. Only the table's are looked up, unless the text misses something.
   */
  private static List<String> mentioned(Problem problem, boolean missed) {
    return CodeWords.of(String.join("\n", problem.telling())).stream()
        .map(CodeWords.Word::text)
        .distinct()
        .filter(word -> Identifiers.isCode(word) || TOOL.matcher(word).matches())
        .filter(word -> !word.matches("(?:sm|compute)_\\d++[af]?"))
        .limit(3L * MOST_NAMES)
        .filter(word -> missed || ApiTable.builtIn().has(word))
        .filter(word -> isNvidias(word) || (problem.isBrief() && problem.says("cuda|nvcc")))
        .limit(MOST_LISTED)
        .toList();
  }

  private static CauseFinding together(List<NameFinding> alike, Problem problem) {
    List<String> names = alike.stream().map(NameFinding::name).distinct().toList();
    NameFinding first = alike.get(0);
    Draft draft = new Draft().cause(first.name() + " " + first.fate());
    if (names.size() > 1) {
      List<String> others = names.subList(1, Math.min(names.size(), MOST_LISTED + 1));
      int more = names.size() - 1 - others.size();
      draft.cause(
          "The same holds for %s%s."
              .formatted(String.join(", ", others), more > 0 ? " and " + more + " more" : ""));
    }
    alike.stream().limit(MOST_LISTED).forEach(it -> draft.advise(it.replacement()));
    draft.advise(first.advice());
    for (NameFinding finding : alike.subList(0, Math.min(alike.size(), MOST_LISTED))) {
      finding.notes().forEach(note -> draft.restOn(note, problem.corpus()));
      Optional.ofNullable(finding.source()).ifPresent(draft::cite);
    }
    return draft
        .as(first.confidence())
        .of(first.name())
        .rulingOut(Candidate.LOOSE_NOTE)
        .unlessLeadRulingOut(Candidate.NOTE, Candidate.REQUIREMENT);
  }
}
