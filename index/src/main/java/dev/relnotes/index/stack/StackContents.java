package dev.relnotes.index.stack;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.compat.BuildPlatform;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.index.audit.Audit;
import dev.relnotes.index.audit.AuditBuilder;
import dev.relnotes.index.audit.EnvironmentStacks;
import dev.relnotes.index.audit.NamedText;
import dev.relnotes.index.audit.RunningLibraries;
import dev.relnotes.index.audit.RunningLibrary;
import dev.relnotes.index.compat.PackageCondition;
import dev.relnotes.index.environment.Dependency;
import dev.relnotes.index.environment.Environment;
import dev.relnotes.index.environment.PackageList;
import dev.relnotes.index.environment.Platform;
import dev.relnotes.index.environment.input.InputReader;
import dev.relnotes.index.environment.machine.MachineProbe;
import dev.relnotes.index.environment.packages.KnownLibrary;
import dev.relnotes.index.environment.text.PastedText;
import dev.relnotes.index.gate.Shortfall;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one end of a move runs.
 *
 * @param environment as its texts tell it, without the fleet
 * @param doubts what could hide a library or its version
 */
record StackContents(
    PastedText pasted,
    Environment environment,
    EnvironmentStacks onFleet,
    List<Brought> libraries,
    List<PackageCondition> packages,
    Audit audit,
    List<Shortfall> doubts,
    List<String> notices) {

  /** A library, with the package, image or toolkit that brings it. Null if it is named itself. */
  record Brought(RunningLibrary library, @Nullable Carrier carrier) {
    String carrierName() {
      return carrier == null ? "" : carrier.name();
    }

    String carrierTitle() {
      return carrier == null ? "" : carrier.title();
    }
  }

  /**
   * What brings libraries.
   *
   * @param build tells apart the builds that one lock file holds, as {@code cu126}; may be empty
   */
  record Carrier(String name, String build, String version) {
    static Carrier of(Dependency dependency) {
      String version = Objects.toString(dependency.version(), "");
      if (dependency.isImage()) {
        String written = dependency.written();
        return new Carrier(dependency.name(), "", written.substring(written.lastIndexOf(':') + 1));
      }
      int plus = version.indexOf('+');
      return new Carrier(dependency.name(), plus < 0 ? "" : version.substring(plus + 1), version);
    }

    String title() {
      return build.isEmpty() ? name : name + " (" + build + ")";
    }
  }

  /** The {@code role}, as "the new stack", is cited as the place of what was typed. */
  static StackContents read(Corpus corpus, StackEnd end, String role, StackRequest request) {
    List<NamedText> texts =
        end.typed()
            ? end.texts().stream().map(it -> new NamedText(role, it.text())).toList()
            : end.texts();
    InputReader reader = NamedText.reader(texts, MachineProbe.Answers.NONE);
    Environment read = end.typed() ? withoutLines(reader.environment()) : reader.environment();
    if (read.tellsNothing() && read.unreadFiles().isEmpty()) {
      throw new RefusalException(
          "No package, image, toolkit or driver was found in %s. Give a pin such as torch==2.8.0, an image with its tag, an environment file, or the output of pip list."
              .formatted(end.label()));
    }
    Environment onFleet = request.onFleet(read);
    EnvironmentStacks stacks = EnvironmentStacks.of(corpus, onFleet);
    RunningLibraries running = stacks.libraries();
    Audit audit = new AuditBuilder(corpus, stacks, onFleet.targets(), List.of()).build();
    List<Brought> libraries =
        running.all().stream()
            .map(it -> new Brought(it, running.carrierOf(it).map(Carrier::of).orElse(null)))
            .toList();
    List<Shortfall> doubts =
        new ArrayList<>(audit.shortfalls().stream().filter(StackContents::hidesAVersion).toList());
    read.unread()
        .forEach(it -> doubts.add(Shortfall.notKnown("\"" + it + "\" was not understood.")));
    if (running.find("cudnn").isEmpty()) {
      stacks.packagesOfFiles().stream()
          .filter(it -> it.id().equals("torch") && running.find("cudart").isPresent())
          .forEach(
              it ->
                  doubts.add(
                      Shortfall.notKnown(
                          "Which cuDNN and NCCL are in %s is not known. Give the output of \"pip list\"."
                              .formatted(it.given()))));
    }
    List<String> notices = new ArrayList<>(reader.notices());
    notices.addAll(stacks.notices());
    notices.addAll(running.notices());
    read.files().forEach(it -> notices.addAll(it.notices()));
    if (running.hasVersionFromTorch()
        && onFleet.platform().builds() != BuildPlatform.LINUX_X86_64) {
      notices.add(
          "The versions of PyTorch's libraries are those of its wheel for Linux on x86-64.");
    }
    return new StackContents(
        reader.pasted(), read, stacks, libraries, stacks.packagesOfFiles(), audit, doubts, notices);
  }

  private static Environment withoutLines(Environment read) {
    List<PackageList> lists = new ArrayList<>();
    for (PackageList list : read.files()) {
      List<Dependency> unnumbered =
          list.dependencies().stream()
              .map(
                  it ->
                      new Dependency(
                          it.name(),
                          it.version(),
                          it.written(),
                          it.build(),
                          it.syntax(),
                          0,
                          it.marker(),
                          null))
              .toList();
      lists.add(list.with(unnumbered));
    }
    return read.withFiles(lists, read.unreadFiles());
  }

  /** An audit also lacks the notes of its libraries' faults, of which a move needs fewer. */
  private static boolean hidesAVersion(Shortfall shortfall) {
    return shortfall.cause() != Shortfall.Cause.UNPUBLISHED
        && KnownLibrary.ALL.stream().noneMatch(it -> it.product().equals(shortfall.product()));
  }

  Platform platform() {
    return onFleet.environment().platform();
  }

  List<Carrier> carriers() {
    return libraries.stream().flatMap(it -> Stream.ofNullable(it.carrier())).distinct().toList();
  }

  List<Brought> copiesOf(KnownLibrary library) {
    return libraries.stream().filter(it -> it.library().library().equals(library.id())).toList();
  }

  /**
   * What stands here for a copy of the other end that has no partner. A build whose own pin is not
   * known runs the one version that its environment has. Else another build may have that version.
   */
  @Nullable Brought standIn(KnownLibrary library, Brought other) {
    List<RunningLibrary> copies = copiesOf(library).stream().map(Brought::library).toList();
    boolean shared =
        copies.stream().map(RunningLibrary::label).distinct().count() == 1
            && carriers().stream().anyMatch(it -> it.title().equals(other.carrierTitle()));
    return copies.stream()
        .filter(
            it ->
                shared || (it.version() != null && it.version().equals(other.library().version())))
        .findFirst()
        .map(it -> new Brought(it, other.carrier()))
        .orElse(null);
  }

  /**
   * What stands here for a carrier of the other end that has no partner: the same under a second
   * name of its build, or a version of it that brings no known library.
   */
  @Nullable Carrier standIn(Carrier other) {
    boolean brings = carriers().stream().anyMatch(it -> it.name().equals(other.name()));
    return environment.files().stream()
        .flatMap(it -> it.dependencies().stream())
        .filter(it -> it.version() != null)
        .map(Carrier::of)
        .filter(it -> it.equals(other) || (!brings && it.name().equals(other.name())))
        .findFirst()
        .orElse(null);
  }

  /** Whether what the other end has through this carrier is known to be absent here. */
  boolean rulesOut(String carrier) {
    return doubts.isEmpty()
        || libraries.stream()
            .anyMatch(
                it ->
                    it.carrierName().equals(carrier)
                        && it.carrier() != null
                        && it.library().version() != null);
  }
}
