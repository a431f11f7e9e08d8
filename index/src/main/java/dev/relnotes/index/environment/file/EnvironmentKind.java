package dev.relnotes.index.environment.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of environment file, told by a file's name or by its content. */
public enum EnvironmentKind {
  REQUIREMENTS("requirements.txt"),
  PYPROJECT("pyproject.toml"),
  UV_LOCK("uv.lock"),
  POETRY_LOCK("poetry.lock"),
  CONDA("environment.yml"),
  DOCKERFILE("Dockerfile"),
  PIPFILE("Pipfile"),
  PIPFILE_LOCK("Pipfile.lock"),
  PDM_LOCK("pdm.lock"),
  PYLOCK("pylock.toml"),
  /** A file that can install packages and is not audited, such as a script or a compose file. */
  OTHER("file");

  private static final Pattern FROM =
      Pattern.compile(
          "(?i)FROM\\s++(?:--\\S++\\s++)?(?=\\S*[:/$])[\\w$\"][\\w./:@${}\"-]*+(?<![:.])(?:\\s++AS\\s++\\S++)?");
  private static final Pattern TITLE =
      Pattern.compile("(?i)(?!FROM |ARG |\\w++: )\\p{L}[^\\s=<>\\[@;]*+ [^=<>\\[@;]*+");
  private static final Pattern UNDERLINE = Pattern.compile("={3,}+|-{4,}+");

  private static final int LINES_OF_A_TITLE = 3;

  private final String usualName;

  EnvironmentKind(String usualName) {
    this.usualName = usualName;
  }

  public String usualName() {
    return usualName;
  }

  public boolean isLock() {
    return this == UV_LOCK
        || this == POETRY_LOCK
        || this == PDM_LOCK
        || this == PYLOCK
        || this == PIPFILE_LOCK;
  }

  /** Whether files that it names are read with it. A lock in TOML lists every package itself. */
  public boolean bringsOtherFiles() {
    return this == PIPFILE_LOCK || (!isLock() && this != OTHER);
  }

  /** Whether this is a lock of that kind of project file. */
  public boolean locks(EnvironmentKind project) {
    return isLock() && project == (this == PIPFILE_LOCK ? PIPFILE : PYPROJECT);
  }

  /** The kind of a file that another one includes or runs. */
  public static EnvironmentKind ofReference(Reference file) {
    if (file.sort() == Reference.Sort.SCRIPT) {
      return OTHER;
    }
    return ofName(file.target()).orElse(file.target().matches(".*\\.ya?ml") ? CONDA : REQUIREMENTS);
  }

  /** By a path with either kind of slash, in any case. */
  public static Optional<EnvironmentKind> ofName(String path) {
    String lower = "/" + path.toLowerCase(Locale.ROOT).replace('\\', '/');
    String name = lower.substring(lower.lastIndexOf('/') + 1);
    if (MentionReader.claims(name)) {
      return Optional.of(OTHER);
    }
    if (name.matches("pylock\\.(?:.*\\.)?toml")) {
      return Optional.of(PYLOCK);
    }
    if (name.matches("(?:.*\\.)?(?:docker|container)file|(?:docker|container)file[._-].*")) {
      return name.matches(".*\\.(?:md|py|sh|j2|dockerignore|png)")
          ? Optional.empty()
          : Optional.of(DOCKERFILE);
    }
    if (name.matches(
            "(?:.*(?:requirements|constraints).*|(?:.*[._-])?reqs(?:[._-].*)?)\\.(?:txt|in|pip|lock)")
        || (lower.endsWith("/requirements/" + name) && name.matches(".*\\.(?:txt|in)"))) {
      return Optional.of(REQUIREMENTS);
    }
    if (name.matches("(?:.*[._-])?environment(?:[._-].*)?\\.ya?ml")) {
      return Optional.of(CONDA);
    }
    return List.of(PYPROJECT, UV_LOCK, POETRY_LOCK, PDM_LOCK, PIPFILE, PIPFILE_LOCK).stream()
        .filter(kind -> kind.usualName.equalsIgnoreCase(name))
        .findFirst();
  }

  /** By a line that only one kind has, or else by most lines being requirements. */
  public static Optional<EnvironmentKind> ofContent(List<String> lines) {
    int requirements = 0;
    int others = 0;
    if (lines.stream().anyMatch(MentionReader::claimsLine)
        && lines.stream().noneMatch(it -> FROM.matcher(it).matches())) {
      return Optional.of(OTHER);
    }
    for (String line : lines) {
      if (line.equalsIgnoreCase("[[package]]")) {
        boolean poetry = lines.stream().anyMatch(it -> it.startsWith("python-versions"));
        boolean pdm = lines.stream().anyMatch(it -> it.startsWith("lock_version"));
        return Optional.of(poetry ? POETRY_LOCK : pdm ? PDM_LOCK : UV_LOCK);
      } else if (line.equals("[[packages]]")) {
        return Optional.of(PYLOCK);
      } else if (line.equals("[packages]") || line.equals("[dev-packages]")) {
        return Optional.of(PIPFILE);
      } else if (line.contains("\"pipfile-spec\":")) {
        return Optional.of(PIPFILE_LOCK);
      } else if (line.equalsIgnoreCase("[project]")
          || line.startsWith("[tool.poetry")
          || line.equals("[dependency-groups]")) {
        return Optional.of(PYPROJECT);
      } else if (line.equals("dependencies:")
          || (line.startsWith("dependencies: [") && line.endsWith("]"))) {
        return Optional.of(CONDA);
      } else if (others <= LINES_OF_A_TITLE && FROM.matcher(line).matches()) {
        return Optional.of(DOCKERFILE);
      } else if (!line.isEmpty()
          && !line.startsWith("#")
          && !line.startsWith("--hash")
          && !line.regionMatches(true, 0, "ARG ", 0, 4)) {
        boolean requirement = RequirementsReader.looksLikeALine(line);
        requirements += requirement ? 1 : 0;
        others += requirement ? 0 : 1;
      }
    }
    return requirements > 0 && requirements >= others
        ? Optional.of(REQUIREMENTS)
        : Optional.empty();
  }

  /**
   * Refuses a malformed text, with its line. The parsers of TOML and YAML load only when needed.
   */
  public EnvironmentFile read(String name, String text) {
    EnvironmentCollector found = new EnvironmentCollector(name, this);
    List<String> written = text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
    List<String> lines = this == OTHER ? written : withoutFraming(written, found);
    switch (this) {
      case REQUIREMENTS -> RequirementsReader.read(lines, found);
      case PYPROJECT -> new PyprojectReader(lines, found).read();
      case PIPFILE, PIPFILE_LOCK -> PipfileReader.read(lines, isLock(), found);
      case OTHER -> MentionReader.read(name, lines, found);
      case UV_LOCK, POETRY_LOCK, PDM_LOCK, PYLOCK -> LockReader.read(lines, this, found);
      case CONDA -> CondaReader.read(lines, found);
      case DOCKERFILE -> new DockerfileReader(found).read(lines);
    }
    return found.file();
  }

  /** Blanks a title and code fences, which keeps the numbers of the other lines. */
  private static List<String> withoutFraming(List<String> written, EnvironmentCollector found) {
    List<String> lines = new ArrayList<>();
    boolean top = true;
    for (String line : written) {
      String words = line.strip();
      boolean title =
          top && TITLE.matcher(words).matches() && !RequirementsReader.namesAVersion(words);
      if (title) {
        found.notice(
            lines.size() + 1, EnvironmentCollector.quoted(words) + " was taken for a title.");
      }
      boolean framing =
          title || words.startsWith("```") || (top && UNDERLINE.matcher(words).matches());
      top &= framing || words.isEmpty();
      lines.add(framing ? "" : line);
    }
    return lines;
  }
}
