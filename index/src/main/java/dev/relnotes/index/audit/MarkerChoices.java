package dev.relnotes.index.audit;

import dev.relnotes.corpus.release.Version;
import dev.relnotes.index.environment.Dependency;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.PackageList;
import dev.relnotes.index.environment.Platform;
import dev.relnotes.index.environment.packages.Markers;
import dev.relnotes.index.environment.packages.PackageKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among a file's requirements by their markers. */
final class MarkerChoices {
  private static final int OLDEST_PYTHON = 8;
  private static final int NEWEST_PYTHON = 16;

  private MarkerChoices() {}

  /** What is installed on the platform: one list for each Python that gets other packages. */
  static List<List<Dependency>> of(PackageList file, Platform platform) {
    List<Dependency> all = file.dependencies();
    if (all.stream().allMatch(it -> it.marker().isEmpty())) {
      return List.of(all);
    }
    boolean windows =
        platform.drivers() == DriverPlatform.WINDOWS && !platform.isWsl() && !file.container();
    boolean arm = platform.jetson() || platform.processor() == Platform.Processor.ARM64;
    Map<String, String> values = new HashMap<>();
    values.put("sys_platform", windows ? "win32" : "linux");
    values.put("platform_system", windows ? "Windows" : "Linux");
    values.put("os_name", windows ? "nt" : "posix");
    values.put(
        "platform_machine", windows ? (arm ? "ARM64" : "AMD64") : (arm ? "aarch64" : "x86_64"));
    values.put("implementation_name", "cpython");
    values.put("platform_python_implementation", "CPython");
    List<Map<String, String>> settings = new ArrayList<>();
    for (String python : pythons(all)) {
      values.put("python_version", Version.of(python).series());
      values.put("python_full_version", python);
      settings.add(Map.copyOf(values));
    }
    Markers markers = new Markers(settings);
    Map<String, IntPredicate> tests = new HashMap<>();
    return IntStream.range(0, settings.size())
        .mapToObj(
            setting ->
                all.stream()
                    .filter(
                        it -> tests.computeIfAbsent(it.marker(), markers::mayHoldIn).test(setting))
                    .toList())
        .distinct()
        .toList();
  }

  /** Names the frameworks that are in no choice. */
  static Optional<String> leftOut(PackageList file, List<List<Dependency>> choices) {
    Set<String> chosen =
        choices.stream().flatMap(List::stream).map(Dependency::written).collect(Collectors.toSet());
    List<String> names =
        file.dependencies().stream()
            .filter(
                it -> !chosen.contains(it.written()) && PackageKind.of(it) == PackageKind.FRAMEWORK)
            .map(Dependency::written)
            .distinct()
            .toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Left out of %s, since its markers are for another platform or Python: %s."
                .formatted(file.file(), String.join(", ", names)));
  }

  /**
   * That of the image or of conda's list, else any. A series counts by its first and last patch.
   */
  private static List<String> pythons(List<Dependency> all) {
    List<String> named =
        all.stream()
            .filter(it -> it.name().matches("(?:.*/)?python"))
            .flatMap(it -> Version.parse(String.valueOf(it.version())).stream())
            .map(Version::series)
            .toList();
    return (named.isEmpty()
            ? IntStream.rangeClosed(OLDEST_PYTHON, NEWEST_PYTHON).mapToObj(it -> "3." + it)
            : named.stream())
        .flatMap(it -> Stream.of(it + ".0", it + ".99"))
        .toList();
  }
}
