package dev.relnotes.index.ask;

import dev.relnotes.corpus.base.DataFile;
import dev.relnotes.index.errors.ErrorLines;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Picks the lines that tell a problem from those that list a set-up, progress or a stack. */
final class ProblemLines {
  private static final int SHORT_TEXT = 4;
  private static final int MOST_SENTENCES = 8;
  private static final int MOST_ERRORS = 6;
  private static final int MOST_CALLS = 4;
  private static final int LONGEST = 1000;

  /** "cuFFT Version : 10000" names a library without being about it. */
  private static final Pattern LISTING =
      Pattern.compile("[\\w ()/.-]{1,40}+[:=].{0,70}|\\S++ ++v?\\d\\S*+(?: ++\\S++){0,2}|[|+].*");

  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?i)(?:^|\\s)(?:i|my|we|our|the|a|an|is|are|when|with|after|but|on|of|it|fails?|gives?|returns?)\\s");
  private static final Pattern NOISE =
      Pattern.compile(
          "(?i)#+ |- \\[[ x]]|</?(?:details|summary|!--)|```|File \"|In file included|from /|at |#\\d|\\[ ?\\d++[%/]|-- |Traceback|CUDA kernel errors might|For debugging consider|Compile with .TORCH_USE|Copyright|Built on|(?:/\\S++|nvcc|gcc|g\\+\\+) -");

  /** A call in a script or a traceback tells the operation, and often the shapes. */
  private static final Pattern FRAMEWORK_CALL =
      Pattern.compile(
          "\\b(?:(?:torch|cupyx?|cp|jax|jnp|tf)\\.(?!cuda|_C|autograd)|F\\.)[\\w.]{2,60}+\\(");

  /** How test frameworks and assertions report that numbers differ. */
  private static final Pattern COMPARISON =
      Pattern.compile("(?i)Mismatched elements|not (?:almost )?equal|not close");

  /** A tool gives its reason after its name, often below the error of the program that ran it. */
  private static final Pattern TOOL_REASON =
      Pattern.compile(
          "[a-z][\\w.-]{2,40}+: (?:\\w++ )?(?:error|failed|cannot|could not|unable)\\b");

  private static final Pattern STOCK =
      Pattern.compile(
          String.join("|", DataFile.lines(ProblemLines.class, "stock-phrases.txt")),
          Pattern.CASE_INSENSITIVE);

  private ProblemLines() {}

  static boolean hasSentence(Problem problem) {
    return problem.lines().stream().anyMatch(SENTENCE.asPredicate());
  }

  static List<String> of(List<String> all, Failure failure, List<String> errors) {
    List<String> lines =
        IntStream.range(0, all.size())
            .filter(line -> failure.bearingOf(line) != Failure.Bearing.NONE)
            .mapToObj(all::get)
            .filter(line -> !line.isBlank() && !NOISE.matcher(line).lookingAt())
            .map(line -> line.substring(0, Math.min(line.length(), LONGEST)))
            .toList();
    Set<String> told = new LinkedHashSet<>();
    boolean brief = lines.size() <= SHORT_TEXT;
    for (String line : lines) {
      boolean sentence =
          (SENTENCE.matcher(line).find() && !LISTING.matcher(line).matches())
              || COMPARISON.matcher(line).find()
              || TOOL_REASON.matcher(line).lookingAt();
      if (told.size() < MOST_SENTENCES
          && (brief || sentence || line.equals(lines.get(0)))
          && (ErrorLines.in(line).isEmpty() || brief)) {
        told.add(line);
      }
    }
    if (!brief) {
      errors.stream()
          .filter(it -> failure.bearingOf(it) != Failure.Bearing.NONE)
          .limit(MOST_ERRORS)
          .forEach(told::add);
      if (errors.isEmpty()) {
        failure
            .firstError()
            .map(it -> it.substring(0, Math.min(it.length(), LONGEST)))
            .ifPresent(told::add);
      }
      List<String> calls = lines.stream().filter(FRAMEWORK_CALL.asPredicate()).toList();
      told.addAll(calls.subList(Math.max(0, calls.size() - MOST_CALLS), calls.size()));
    }
    return told.stream().map(line -> STOCK.matcher(line).replaceAll(" ")).toList();
  }
}
