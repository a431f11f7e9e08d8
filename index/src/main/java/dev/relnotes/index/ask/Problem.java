package dev.relnotes.index.ask;

import dev.relnotes.corpus.compat.LibraryBuild;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.audit.EnvironmentStacks;
import dev.relnotes.index.compat.PackageCondition;
import dev.relnotes.index.compat.Stack;
import dev.relnotes.index.compat.ToolkitFinder;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.text.PastedText;
import dev.relnotes.index.errors.ErrorLines;
import dev.relnotes.index.errors.FlatText;
import dev.relnotes.index.errors.NameError;
import dev.relnotes.index.errors.NameError.Complaint;
import dev.relnotes.index.errors.NameErrors;
import dev.relnotes.index.errors.ProblemCues;
import dev.relnotes.index.errors.ToolMessage;
import dev.relnotes.index.errors.ToolMessage.Topic;
import dev.relnotes.index.errors.ToolMessages;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * All that was read from a text, which each explainer claims or declines.
 *
 * @param telling the lines that tell the problem, as {@link ProblemLines} picks them
 * @param resolved the environment, looked up in the tables
 * @param missing where the explainers put what they lacked
 */
record Problem(
    Corpus corpus,
    List<String> lines,
    FlatText text,
    Failure failure,
    List<String> errors,
    List<String> telling,
    List<NameError> nameErrors,
    List<ToolMessage> messages,
    Environment environment,
    EnvironmentStacks resolved,
    Set<MissingFact> missing) {

  private static final int BRIEF_LINES = 8;
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

  static Problem read(Corpus corpus, PastedText pasted, Environment setup) {
    String joined = String.join("\n", pasted.lines());
    FlatText text = FlatText.of(joined);
    Failure failure = Failure.in(pasted.lines());
    List<String> errors = ErrorLines.in(joined);
    return new Problem(
        corpus,
        pasted.lines(),
        text,
        failure,
        errors,
        ProblemLines.of(pasted.lines(), failure, errors),
        NameErrors.in(text),
        ToolMessages.in(text),
        setup,
        EnvironmentStacks.of(corpus, setup),
        new LinkedHashSet<>());
  }

  List<ToolMessage> messages(Topic topic) {
    return messages.stream().filter(message -> message.topic() == topic).toList();
  }

  Optional<ToolMessage> message(Topic topic) {
    return messages(topic).stream().findFirst();
  }

  List<String> names(Complaint complaint) {
    return nameErrors.stream()
        .filter(error -> error.complaint() == complaint)
        .map(NameError::name)
        .toList();
  }

  /** A product's name, as "cuDNN"; a wheel goes by its id. */
  String nameOf(String id) {
    return corpus.products().stream()
        .filter(product -> product.product().equals(id))
        .findFirst()
        .map(product -> product.name().replace("CUDA Toolkit", "CUDA"))
        .orElse(id);
  }

  /**
   * Whether the text has one of these words, which are a pattern in lower case and never come from
   * the text.
   */
  boolean says(String words) {
    return PATTERNS
        .computeIfAbsent(words, it -> Pattern.compile("\\b(?:" + it + ")\\b"))
        .matcher(text.lower())
        .find();
  }

  /** Whether the text names a product, with its id's hyphens or with spaces. */
  boolean mentions(String product) {
    return says(product.replace("-", "[ -]"));
  }

  /** Whether it is a few lines, in which each fact was given on purpose. */
  boolean isBrief() {
    return lines.stream().filter(line -> !line.isBlank()).count() <= BRIEF_LINES;
  }

  /** Whether it has an error or a symptom, as a question or a list of the set-up has not. */
  boolean tellsOfAFault() {
    return failure.firstError().isPresent()
        || !messages.isEmpty()
        || ProblemCues.namesSymptom(text.text());
  }

  /** Whether the program builds and runs, and what it does is wrong. */
  boolean isOfAResult() {
    return !isOfABuild()
        && says(
            "(?:wrong|incorrect|different) (?:\\w++ )?(?:results?|values?|numbers|outputs?|answers?)|(?:is|are) (?:wrong|incorrect)|garbage|gibberish|nans?|zeros|inaccurate|hangs|deadlocks?|leaks?|slower|illegal memory access");
  }

  /** Whether it arises in a build, where the installed toolkit and the host compiler matter. */
  boolean isOfABuild() {
    return message(Topic.COMPILER).isPresent()
        || !names(Complaint.UNDECLARED).isEmpty()
        || says("(?<=\\S\\.)cuh?\\(\\d+|usr/include")
        || says(
            "nvcc fatal|cmake error|compil(?:e|es|ing)(?! with .torch_use)|building|ninja|build (?:fails|error|failed)");
  }

  ToolkitFinder toolkits() {
    return resolved.judge().toolkits();
  }

  List<Stack> stacks() {
    return environment.tellsNothing() ? List.of() : resolved.stacks();
  }

  /** The toolkit's version no more closely than it was told: 12.4 may be any of its updates. */
  Optional<Version> toolkitVersion() {
    return environment
        .toolkit()
        .flatMap(told -> Version.parse(told.version()))
        .map(
            told ->
                told.numbers().size() < 3
                    ? told
                    : resolved.toolkit().map(it -> Version.of(it.release())).orElse(told));
  }

  /** The CUDA that a program runs on: that of a wheel which brings its own, else the toolkit. */
  Optional<Version> runtime() {
    return wheel()
        .map(PackageCondition::cuda)
        .or(this::condaCuda)
        .or(() -> wheel().flatMap(PackageCondition::build).map(LibraryBuild::cuda))
        .flatMap(Version::parse)
        .or(this::toolkitVersion);
  }

  /** Conda's frameworks run on the libraries of such a package. */
  private Optional<String> condaCuda() {
    return environment
        .library("pytorch-cuda")
        .or(() -> environment.library("cudatoolkit"))
        .flatMap(it -> Version.parse(it.version()))
        .map(Version::series);
  }

  /** The framework that brings its own CUDA libraries. */
  Optional<PackageCondition> wheel() {
    return packages().stream()
        .filter(it -> it.id().equals("torch") && !PackageCondition.NO_CUDA.equals(it.cuda()))
        .filter(it -> it.cuda() != null || environment.toolkit().isEmpty())
        .findFirst();
  }

  List<PackageCondition> packages() {
    return environment.libraries().isEmpty()
        ? List.of()
        : stacks().stream().flatMap(stack -> stack.packages().stream()).distinct().toList();
  }

  Optional<PackageCondition> packageOf(String id) {
    return packages().stream().filter(it -> it.id().equals(id)).findFirst();
  }
}
