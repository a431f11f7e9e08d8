package dev.relnotes.index.ask;

import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.index.ask.match.ProblemTerms;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.Environment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The components and products whose notes could hold a problem's cause. */
final class FailingComponents {
  private static final String OPERATOR = "gpu-operator";
  private static final String PLUGIN = "k8s-device-plugin";
  static final Set<String> DEPLOYING = Set.of(OPERATOR, PLUGIN, "container-toolkit");

  /** A program that gets as far as one of these has its container and its GPU. */
  static final Set<String> COMPUTING =
      Set.of("nccl", "nvshmem", "cudnn", "tensorrt", "cublas", "cufft", "cusparse", "nvcc");

  /** Triton is also the name of PyTorch's kernel compiler, which is not NVIDIA's. */
  private static final String OF_TRITON_COMPILER =
      "ptxas|inductor|(?:py)?torch|kernels?|tl\\.\\w++|triton error|triton only";

  private static final String OF_TRITON_SERVER = "(?:triton)?server|pbtxt|model.repository";

  private FailingComponents() {}

  /**
   * Those that printed the first error, or else those that the text names or that run its
   * operations. The GPU Operator installs the others, so it stays wherever the text names it, but
   * the device plugin also runs without it.
   */
  static List<String> of(Problem problem, ProblemTerms terms) {
    List<String> products = products(problem);
    Set<String> named = new LinkedHashSet<>(products);
    named.addAll(terms.libraries());
    if (named.stream().anyMatch(COMPUTING::contains)) {
      named.removeIf(
          it -> DEPLOYING.contains(it) && !products.contains(it) && terms.isOnlyImplied(it));
    }
    if (problem.says(OF_TRITON_COMPILER) && !problem.says(OF_TRITON_SERVER)) {
      named.remove("triton");
    }
    List<String> origin = problem.failure().origin();
    List<String> all =
        origin.isEmpty()
            ? List.copyOf(named)
            : Stream.concat(origin.stream(), named.stream().filter(OPERATOR::equals))
                .distinct()
                .toList();
    boolean pluginAlone = all.contains(PLUGIN) && !problem.says("operator|clusterpolicy");
    return all.stream().filter(it -> !pluginAlone || !it.equals(OPERATOR)).toList();
  }

  /**
   * The product whose notes to look in where the case is of the Linux driver: it names a part of
   * the driver, or the driver's version and no component or CUDA.
   */
  static Optional<String> driver(Problem problem, List<String> components) {
    Environment setup = problem.environment();
    boolean ofDriver =
        components.isEmpty()
            ? setup.driver().isPresent()
                && problem.runtime().isEmpty()
                && setup.libraries().isEmpty()
            : components.stream().allMatch(FailingComponents::isOfDriver);
    if (!ofDriver
        || setup.platform().drivers() != DriverPlatform.LINUX
        || WslAdvice.isWsl(problem)) {
      return Optional.empty();
    }
    return components.stream()
        .filter(RunningVersions::isDriver)
        .findFirst()
        .or(
            () ->
                Optional.of(
                    DriverMessage.hasDataCenterGpu(problem) ? "datacenter-driver" : "unix-driver"));
  }

  private static boolean isOfDriver(String id) {
    return RunningVersions.isDriver(id)
        || Components.builtIn().all().stream()
            .filter(it -> it.id().equals(id))
            .anyMatch(it -> it.products().stream().anyMatch(RunningVersions::isDriver));
  }

  private static List<String> products(Problem problem) {
    String told = String.join("\n", problem.telling()).toLowerCase(Locale.ROOT);
    return problem.corpus().products().stream()
        .filter(it -> !it.product().equals(Corpus.DEFAULT_PRODUCT))
        .filter(
            it ->
                hasWord(told, it.product())
                    || hasWord(told, it.name().toLowerCase(Locale.ROOT).replace("nvidia ", "")))
        .map(Holdings::product)
        .toList();
  }

  private static boolean hasWord(String text, String word) {
    return text.contains(word)
        && Pattern.compile("(?<![a-z])" + Pattern.quote(word) + "(?![a-z])").matcher(text).find();
  }
}
