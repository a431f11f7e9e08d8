package dev.relnotes.index.diff;

import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.vocabulary.Platforms;
import dev.relnotes.index.environment.DriverPlatform;
import dev.relnotes.index.environment.HostCompiler;
import java.util.List;

/** Keeps what may concern the GPUs and platforms that a filter names. */
record MachineFilter(Selection selection) {
  boolean keeps(Note note) {
    return selection.mayStrike(note.architectures(), note.platforms());
  }

  boolean keeps(DriverPlatform platform) {
    return selection.mayStrike(List.of(), List.of(platform.id()));
  }

  /** WSL runs on a Windows driver, and builds with Linux's compilers. */
  boolean keeps(HostCompiler compiler) {
    return compiler == HostCompiler.MSVC ? buildsOnWindows() : keeps(DriverPlatform.LINUX);
  }

  boolean keepsTarget(String target) {
    return selection.mayStrike(List.of(target), List.of());
  }

  boolean keepsSystem(String name) {
    return selection.mayStrike(List.of(), Platforms.builtIn().mentionedIn(name));
  }

  /** A library's file belongs to the system that its ending tells. */
  boolean keepsName(String name) {
    if (selection.platforms().isEmpty()) {
      return true;
    }
    if (name.endsWith(".dll") || name.endsWith(".lib")) {
      return buildsOnWindows();
    }
    boolean ofLinux = name.endsWith(".so") || name.contains(".so.") || name.endsWith(".a");
    return !ofLinux || keeps(DriverPlatform.LINUX);
  }

  private boolean buildsOnWindows() {
    return selection.platforms().contains("wsl")
        ? selection.platforms().contains(DriverPlatform.WINDOWS.id())
        : keeps(DriverPlatform.WINDOWS);
  }
}
