package dev.relnotes.index.environment.input;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.base.FileErrorText;
import dev.relnotes.corpus.text.ControlCodes;
import dev.relnotes.corpus.text.TextDecoder;
import dev.relnotes.index.environment.file.EnvironmentFile;
import dev.relnotes.index.environment.file.EnvironmentKind;
import dev.relnotes.index.environment.file.Reference;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads texts from the disk: a file with what it includes, or a folder's environment files. */
public final class EnvironmentFolder {
  private static final int MEGABYTES = 32;
  private static final Pattern RELATIVE_PATH = Pattern.compile("[\\w.][\\w./ +@-]*+");
  private static final Pattern VENDORED = Pattern.compile("third[_-]?party|3rdparty|vendor");

  /** What tools fill from the project's own files. */
  private static final Pattern GENERATED =
      Pattern.compile(
          "node_modules|site-packages|__pycache__|\\.(?:git|hg|svn|venv|tox|nox|pixi|eggs|ipynb_checkpoints|\\w*cache)");

  private final List<InputText> texts = new ArrayList<>();
  private final Set<Path> seenFiles = new HashSet<>();
  private final Set<Path> seenFolders = new HashSet<>();
  private final Deque<Path> links = new ArrayDeque<>();
  private final List<FoundFile> files = new ArrayList<>();
  private boolean holdsVendoredCuda;

  private record FoundFile(Path path, String text, EnvironmentKind kind) {
    /** Empty for a malformed text. The audit reads it again, and reports what is wrong with it. */
    Optional<EnvironmentFile> read() {
      try {
        return Optional.of(kind.read(path.toString(), text));
      } catch (RefusalException e) {
        return Optional.empty();
      }
    }
  }

  public List<InputText> read(Path path) {
    try {
      if (Files.isDirectory(path)) {
        walkAll(path);
      } else {
        add(path, text(path), EnvironmentKind.ofName(path.toString()));
      }
    } catch (IOException e) {
      throw new RefusalException(
          "Cannot read %s (%s). Give a text file, a folder, or - for standard input."
              .formatted(path, FileErrorText.describe(e)),
          e);
    }
    if (texts.isEmpty()) {
      throw new RefusalException(
          path
              + " holds no requirements.txt, pyproject.toml, Pipfile, lock file, environment.yml or Dockerfile. Name the file itself.");
    }
    return List.copyOf(texts);
  }

  /** Links come last, so that a folder that has a name of its own is told by that name. */
  private void walkAll(Path top) throws IOException {
    walk(top);
    while (!links.isEmpty()) {
      Path link = links.remove();
      if (!top.toRealPath().startsWith(link.toRealPath())) {
        enter(link);
      }
    }
  }

  private void walk(Path folder) throws IOException {
    if (!seenFolders.add(folder.toRealPath())) {
      return;
    }
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.sorted().toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e);
    }
    for (Path entry : entries) {
      Optional<EnvironmentKind> kind = EnvironmentKind.ofName(entry.toString());
      if ((kind.isPresent() || isYaml(entry)) && !Files.isDirectory(entry)) {
        addFound(entry, kind);
      }
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry) && !isGenerated(entry)) {
        if (Files.isSymbolicLink(entry)) {
          links.add(entry);
        } else {
          enter(entry);
        }
      }
    }
  }

  private void enter(Path folder) {
    try {
      if (!VENDORED.matcher(String.valueOf(folder.getFileName())).matches()) {
        walk(folder);
        return;
      }
      EnvironmentFolder vendored = new EnvironmentFolder();
      vendored.seenFolders.addAll(seenFolders);
      vendored.walkAll(folder);
      if (vendored.namesCuda()) {
        holdsVendoredCuda = true;
        unread(
            folder,
            "This folder of others' code names CUDA packages. Give it too, to have it audited.");
      }
    } catch (IOException e) {
      unread(folder, e);
    }
  }

  private static boolean isYaml(Path file) {
    return String.valueOf(file.getFileName()).matches("(?i).*\\.ya?ml");
  }

  private static boolean isGenerated(Path folder) {
    return GENERATED.matcher(String.valueOf(folder.getFileName())).matches()
        || Files.exists(folder.resolve("pyvenv.cfg"))
        || Files.exists(folder.resolve("conda-meta"));
  }

  /** A file that the user did not name stops nothing. */
  private void addFound(Path file, Optional<EnvironmentKind> named) {
    try {
      if (!Files.isRegularFile(file)) {
        named.ifPresent(it -> unread(file, "It is no regular file, or a link that leads nowhere."));
        return;
      }
      String text = text(file);
      Optional<EnvironmentKind> kind = named;
      if (isYaml(file) && !named.equals(Optional.of(EnvironmentKind.OTHER))) {
        // Conda's files go by many names, and other YAML files by some of the same.
        boolean conda =
            text.lines().anyMatch(it -> it.startsWith("dependencies:"))
                && (file.toString().matches("(?i).*(?:conda|env)[^/]*+(?:/[^/]*+)?")
                    || text.lines().anyMatch(it -> it.startsWith("channels:")));
        if (!conda) {
          return;
        }
        kind = Optional.of(EnvironmentKind.CONDA);
      }
      Optional<String> binary = ControlCodes.whyNotText(text);
      if (binary.isPresent()) {
        unread(file, "It " + binary.get());
      } else {
        add(file, text, kind);
      }
    } catch (IOException e) {
      named.ifPresent(it -> unread(file, e));
    } catch (RefusalException e) {
      named.ifPresent(it -> unread(file, String.valueOf(e.getMessage())));
    }
  }

  private void add(Path file, String text, Optional<EnvironmentKind> kind) {
    if (!seenFiles.add(file.toAbsolutePath().normalize())) {
      return;
    }
    texts.add(new InputText(file.normalize().toString(), text, null));
    if (kind.isEmpty()) {
      return;
    }
    FoundFile found = new FoundFile(file, text, kind.get());
    files.add(found);
    if (found.kind.bringsOtherFiles()) {
      boolean dockerfile = found.kind == EnvironmentKind.DOCKERFILE;
      found.read().ifPresent(read -> read.references().forEach(it -> follow(file, it, dockerfile)));
    }
  }

  private boolean namesCuda() {
    return holdsVendoredCuda
        || files.stream().flatMap(it -> it.read().stream()).anyMatch(UnreadInputs::namesCuda);
  }

  private void follow(Path file, Reference reference, boolean dockerfile) {
    String target = reference.target();
    if (reference.sort() == Reference.Sort.PROJECT) {
      String folder = dockerfile && target.startsWith("/") ? "." : target;
      for (String name : GivenPath.PROJECT_FILES) {
        beside(file, folder + "/" + name)
            .ifPresent(it -> addFound(it, EnvironmentKind.ofName(name)));
      }
    } else if (reference.isFile()) {
      EnvironmentKind kind = EnvironmentKind.ofReference(reference);
      // A Dockerfile's paths are the image's, and the file was most likely copied from beside it.
      beside(file, target)
          .or(
              () ->
                  dockerfile && !target.contains("://")
                      ? beside(file, GivenPath.of(target).name())
                      : Optional.empty())
          .ifPresent(it -> addFound(it, Optional.of(kind)));
    }
  }

  private static Optional<Path> beside(Path file, String path) {
    return RELATIVE_PATH.matcher(path).matches()
        ? Optional.of(file.resolveSibling(path)).filter(Files::isRegularFile)
        : Optional.empty();
  }

  private void unread(Path path, IOException cause) {
    unread(path, "It cannot be read (" + FileErrorText.describe(cause) + ").");
  }

  private void unread(Path path, String reason) {
    texts.add(new InputText(path.normalize().toString(), "", reason));
  }

  private static String text(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes((MEGABYTES << 20) + 1);
      if (bytes.length > MEGABYTES << 20) {
        throw new RefusalException(
            "%s is larger than %d MB. Give only the part with the errors and the tools' output."
                .formatted(file, MEGABYTES));
      }
      return TextDecoder.decode(bytes);
    }
  }
}
