package dev.relnotes.index.environment.machine;

import dev.relnotes.corpus.base.FileErrorText;
import dev.relnotes.corpus.text.TextDecoder;
import dev.relnotes.index.environment.CudaTag;
import dev.relnotes.index.environment.Dependency;
import dev.relnotes.index.environment.Unaudited;
import dev.relnotes.index.environment.packages.Markers;
import dev.relnotes.index.environment.packages.PackageKind;
import dev.relnotes.index.environment.packages.VersionClauses;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a virtual or conda environment from its own metadata. Nothing is imported or run. */
final class PythonEnvironment {
  private static final Pattern TORCH_CUDA =
      Pattern.compile("(?m)^cuda\\b[^=\\n]*+=\\s*+(?:None|['\"](\\d++\\.\\d++))");

  private final Map<String, Distribution> distributions = new LinkedHashMap<>();
  private final Map<String, String> lines = new LinkedHashMap<>();
  private final List<String> notices = new ArrayList<>();
  private final List<Unaudited> doubts = new ArrayList<>();
  private boolean seesSystemPackages;

  private PythonEnvironment() {}

  /** The text lists the packages that have to do with CUDA, as pip and conda would. */
  static MachineProbe.Answers read(Path prefix) {
    PythonEnvironment found = new PythonEnvironment();
    if (!Files.isDirectory(prefix)) {
      found.doubts.add(
          new Unaudited(
              prefix.toString(),
              null,
              "The active Python environment is no folder. Activate another, or deactivate it."));
    } else {
      found.notices.add("The Python packages are those of the active environment, " + prefix + ".");
      found.readAll(prefix);
    }
    return new MachineProbe.Answers(
        String.join("\n", found.lines.values()), found.notices, found.doubts);
  }

  private void readAll(Path prefix) {
    seesSystemPackages =
        text(prefix.resolve("pyvenv.cfg"))
            .matches("(?is).*include-system-site-packages\\s*+=\\s*+true.*+");
    if (seesSystemPackages) {
      notices.add(
          "It also sees the system's packages, which were not read. \"pip list\" tells them.");
    }
    entries(prefix.resolve("conda-meta"), ".*\\.json").forEach(this::readConda);
    List<Path> sites = new ArrayList<>(List.of(prefix.resolve("Lib")));
    Stream.of("lib", "lib64")
        .forEach(it -> sites.addAll(entries(prefix.resolve(it), "(?:python|pypy)\\d.*+")));
    for (Path site : sites) {
      entries(site.resolve("site-packages"), ".*\\.(?:dist|egg)-info")
          .forEach(this::readDistribution);
    }
    distributions.values().stream()
        .filter(it -> matters(it.name(), it.version(), Dependency.Syntax.PIP))
        .forEach(this::checkRequirements);
  }

  private void readConda(Path file) {
    // The name of the file tells the package, and the others' records are large.
    String name =
        Dependency.normalName(
            String.valueOf(file.getFileName()).replaceFirst("-[^-]++-[^-]++$", ""));
    if (matters(name, "", Dependency.Syntax.CONDA)) {
      try {
        JsonNode record = JsonMapper.shared().readTree(text(file));
        lines.put(
            name.equals("pytorch") ? "torch" : name,
            String.join(
                "  ",
                name,
                record.path("version").asString(""),
                record.path("build").asString("")));
      } catch (JacksonException e) {
        doubts.add(
            new Unaudited(
                file.toString(), null, "It is not valid JSON. Install the package again."));
      }
    }
  }

  private void readDistribution(Path folder) {
    Distribution read =
        Distribution.of(
            text(folder.resolve(folder.toString().endsWith("egg-info") ? "PKG-INFO" : "METADATA")));
    String name = read.name();
    distributions.put(name, read);
    if (name.equals("torch")) {
      String build = torchBuild(folder.resolveSibling("torch").resolve("version.py"));
      // conda's record of the same version tells whose build it is, as well as its CUDA.
      boolean ofConda = lines.getOrDefault(name, "").contains("  " + read.version() + "  cuda");
      if (!ofConda && (!build.isEmpty() || !lines.containsKey(name))) {
        lines.put(name, name + "  " + read.version() + (read.version().contains("+") ? "" : build));
      }
    } else if (matters(name, read.version(), Dependency.Syntax.PIP)) {
      lines.put(name, name + "  " + read.version());
    }
  }

  /** The metadata of PyPI's and conda's torch names no build. */
  private String torchBuild(Path versionFile) {
    Matcher cuda = TORCH_CUDA.matcher(text(versionFile));
    if (!cuda.find()) {
      return "";
    }
    return cuda.group(1) == null ? "+cpu" : CudaTag.localVersion(cuda.group(1));
  }

  private void checkRequirements(Distribution owner) {
    boolean windows = File.separatorChar == '\\';
    String processor =
        System.getProperty("os.arch", "").replace("amd64", windows ? "AMD64" : "x86_64");
    Map<String, String> values =
        Map.of(
            "extra",
            "",
            "sys_platform",
            windows ? "win32" : System.getProperty("os.name", "").toLowerCase(Locale.ROOT),
            "platform_system",
            windows ? "Windows" : System.getProperty("os.name", ""),
            "platform_machine",
            processor);
    for (Distribution.Requirement it : owner.requirements()) {
      boolean holds =
          it.marker().isEmpty() || !Markers.mayHold(Markers.noneOf(List.of(it.marker())), values);
      if (!holds || !matters(it.name(), "", Dependency.Syntax.PIP)) {
        continue;
      }
      Distribution there = distributions.get(it.name());
      String label = owner.name() + " " + owner.version();
      if (there == null && !seesSystemPackages && !lines.containsKey(it.name())) {
        doubts.add(
            new Unaudited(
                label, null, "It requires %s, which is not installed.".formatted(it.written())));
      } else if (there != null && !VersionClauses.allow(it.written(), there.version())) {
        String sentence =
            "requires %s, and %s is installed.".formatted(it.written(), there.version());
        // Another update of one of NVIDIA's libraries mostly works, and is judged by itself.
        if (it.name().startsWith("nvidia-")) {
          notices.add(label + " " + sentence);
        } else {
          doubts.add(new Unaudited(label, null, "It " + sentence));
        }
      }
    }
  }

  private static boolean matters(String name, String version, Dependency.Syntax syntax) {
    return name.matches("nvidia-.*+|jax|jaxlib")
        || PackageKind.of(new Dependency(name, version, name, "", syntax, 0, "", null))
            != PackageKind.OTHER;
  }

  private List<Path> entries(Path folder, String names) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> listing = Files.list(folder)) {
      return listing
          .filter(it -> String.valueOf(it.getFileName()).matches(names))
          .sorted()
          .toList();
    } catch (IOException e) {
      unreadable(folder, e);
      return List.of();
    }
  }

  private String text(Path file) {
    try {
      return Files.isRegularFile(file) ? TextDecoder.decode(Files.readAllBytes(file)) : "";
    } catch (IOException e) {
      unreadable(file, e);
      return "";
    }
  }

  private void unreadable(Path path, IOException cause) {
    doubts.add(
        new Unaudited(
            path.toString(), null, "It cannot be read (" + FileErrorText.describe(cause) + ")."));
  }
}
