package dev.relnotes.index.environment;

import dev.relnotes.corpus.base.Named;
import dev.relnotes.corpus.release.Version;
import dev.relnotes.corpus.vocabulary.Gpu;
import dev.relnotes.corpus.vocabulary.Gpus;
import dev.relnotes.index.environment.NamedVersion.Kind;
import dev.relnotes.index.environment.NamedVersion.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A machine or a fleet, and the software that is to run on it.
 *
 * @param gpus each distinct pair of a GPU and its driver, in the order read
 * @param versions every version that no file asks for; of one kind, the best attested first
 * @param files what each environment file asks for, lock files first
 * @param unread words that look like a GPU or a version and were not understood
 * @param unreadFiles all that was not read and could bring one of NVIDIA's libraries
 */
public record Environment(
    Platform platform,
    List<NamedGpu> gpus,
    List<NamedVersion> versions,
    List<PackageList> files,
    List<String> unread,
    List<Unaudited> unreadFiles) {

  public static final Environment EMPTY =
      new Environment(
          new Platform(Platform.OperatingSystem.LINUX, null, null, false, false, null),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of());

  /**
   * A GPU.
   *
   * @param name as the text has it
   * @param targets as {@code sm_86}; none if the name is not known, and it is then in {@code
   *     unread}
   * @param capability as {@code 8.6}, where that was printed
   * @param driver the driver of its row or table, else the text's only driver
   * @param listed whether a tool's list has it, so that its driver knows the model
   * @param host what its row of a table says of its machine
   */
  public record NamedGpu(
      String name,
      List<String> targets,
      @Nullable String capability,
      @Nullable String driver,
      boolean listed,
      @Nullable Host host) {

    public NamedGpu(
        String name,
        List<String> targets,
        @Nullable String capability,
        @Nullable String driver,
        boolean listed) {
      this(name, targets, capability, driver, listed, null);
    }

    public NamedGpu on(@Nullable Host other) {
      return new NamedGpu(name, targets, capability, driver, listed, other);
    }

    /** Whether it is a Jetson or DRIVE chip, whose driver comes with its system. */
    public boolean isTegra() {
      return !targets.isEmpty() && targets.stream().allMatch(Gpus.builtIn()::isTegra);
    }

    /** The product's own name, as {@code GeForce RTX 5060} for any spelling of it. */
    public String product() {
      return Gpus.builtIn().find(name).map(Gpu::name).orElse(name);
    }

    /** Whether it is sold only with an Arm processor. */
    public boolean impliesArm() {
      return isTegra() || Gpus.builtIn().hasGrace(product());
    }
  }

  /** An installed host compiler. */
  public record Compiler(HostCompiler name, String version) {}

  /**
   * An installed package, with the CUDA series (12.1) or major release (12) that it is built for.
   */
  public record Library(String name, String version, @Nullable String cuda) {}

  public List<NamedVersion> versions(Kind kind, Role role) {
    return versions.stream().filter(it -> it.kind() == kind && it.role() == role).toList();
  }

  /** Every driver in use. */
  public List<String> drivers() {
    return installed(Kind.DRIVER).map(NamedVersion::version).toList();
  }

  public Optional<String> driver() {
    return drivers().stream().findFirst();
  }

  /** See {@link Kind#DRIVER_CEILING}. It is not an installed toolkit. */
  public Optional<String> driverCeiling() {
    return installed(Kind.DRIVER_CEILING).map(NamedVersion::version).findFirst();
  }

  /** The toolkit in use. */
  public Optional<NamedVersion> toolkit() {
    return installed(Kind.TOOLKIT).findFirst();
  }

  /** Every toolkit that the machine has or had, the one in use first. */
  public List<NamedVersion> toolkits() {
    return Stream.concat(
            installed(Kind.TOOLKIT), versions(Kind.TOOLKIT, Role.WORKED_BEFORE).stream())
        .toList();
  }

  /** At most one of each make. */
  public List<Compiler> compilers() {
    return installed(Kind.COMPILER)
        .map(
            it ->
                new Compiler(
                    Named.require(HostCompiler.class, "compiler", it.name()), it.version()))
        .toList();
  }

  public List<Library> libraries() {
    Map<String, String> builtFor = new HashMap<>();
    versions(Kind.TOOLKIT, Role.BUILT_FOR)
        .forEach(it -> builtFor.putIfAbsent(it.name(), it.version()));
    return installed(Kind.PACKAGE)
        .map(it -> new Library(it.name(), it.version(), builtFor.get(it.name())))
        .toList();
  }

  public Optional<Library> library(String name) {
    return libraries().stream().filter(it -> it.name().equals(name)).findFirst();
  }

  /** The installed packages, in the form that a file's have. */
  public PackageList installedPackages() {
    List<Dependency> dependencies =
        libraries().stream()
            .map(
                it ->
                    new Dependency(
                        it.name(),
                        it.version(),
                        it.name() + " " + it.version(),
                        it.cuda() == null ? "" : "cuda" + it.cuda(),
                        Dependency.Syntax.INSTALLED,
                        0,
                        "",
                        null))
            .toList();
    return new PackageList(null, false, dependencies, List.of(), ImageSettings.PLAIN);
  }

  /** The targets of the GPUs that are known. */
  public List<String> targets() {
    return gpus.stream().flatMap(it -> it.targets().stream()).distinct().toList();
  }

  /** What is only required, or built for, tells nothing of a machine. */
  public boolean tellsNothing() {
    return gpus.isEmpty()
        && files.isEmpty()
        && unread.isEmpty()
        && !platform.jetson()
        && versions.stream()
            .allMatch(it -> it.role() == Role.REQUIRED || it.role() == Role.BUILT_FOR);
  }

  public Environment withFiles(List<PackageList> read, List<Unaudited> notRead) {
    boolean container = read.stream().anyMatch(PackageList::container);
    return new Environment(
        container ? platform.inContainer() : platform,
        gpus,
        versions,
        List.copyOf(read),
        unread,
        List.copyOf(notRead));
  }

  /**
   * The machines of each platform, where the rows of a table tell their own. Else there are none.
   */
  public List<Environment> byPlatform() {
    if (gpus.stream().allMatch(it -> it.host() == null)) {
      return List.of();
    }
    Map<Platform, List<NamedGpu>> groups = new LinkedHashMap<>();
    gpus.forEach(
        it ->
            groups.computeIfAbsent(platform.of(it), unused -> new ArrayList<>()).add(it.on(null)));
    return groups.entrySet().stream().map(it -> only(it.getValue(), it.getKey())).toList();
  }

  private Environment only(List<NamedGpu> some, Platform theirs) {
    List<String> own = some.stream().map(it -> String.valueOf(it.driver())).toList();
    List<NamedVersion> kept = new ArrayList<>(versions);
    if (drivers().containsAll(own)) {
      kept.removeIf(it -> it.kind() == Kind.DRIVER && !own.contains(it.version()));
    }
    return new Environment(
        theirs, List.copyOf(some), List.copyOf(kept), files, unread, unreadFiles);
  }

  private Stream<NamedVersion> installed(Kind kind) {
    return versions(kind, Role.INSTALLED).stream();
  }

  /** Whose numbering a driver follows. A fleet may mix systems. */
  public DriverPlatform systemOf(@Nullable String driver) {
    return driver == null || drivers().size() < 2
        ? platform.drivers()
        : DriverPlatform.ofDriver(Version.of(driver)).orElse(platform.drivers());
  }
}
