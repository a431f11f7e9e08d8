package dev.relnotes.corpus.fault;

import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.ReleaseLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One product's faults, and the way from a note to its fault. Thread-safe. */
public final class Faults {
  private final Supplier<List<Fault>> source;
  private final ReleaseLine line;
  private volatile @Nullable Loaded loaded;

  private record Loaded(List<Fault> all, Map<String, Fault> byNote) {}

  /** The source is called once, when a fault is first wanted, since many questions want none. */
  public Faults(Supplier<List<Fault>> source, ReleaseLine line) {
    this.source = source;
    this.line = line;
  }

  /** Works the faults out from merged notes, whose issues are linked to their fixes. */
  public static Faults derive(List<Note> notes, ReleaseLine line) {
    List<Fault> all = FaultGrouping.of(notes, line);
    return new Faults(() -> all, line);
  }

  private Loaded loaded() {
    Loaded known = loaded;
    return known == null ? load() : known;
  }

  private synchronized Loaded load() {
    if (loaded == null) {
      List<Fault> all = List.copyOf(source.get());
      Map<String, Fault> byNote = new HashMap<>();
      for (Fault fault : all) {
        for (Note note : fault.notes()) {
          byNote.putIfAbsent(note.id(), fault);
        }
      }
      loaded = new Loaded(all, byNote);
    }
    return loaded;
  }

  /** The dated faults, and then the CVEs that only a fix tells of. */
  public List<Fault> all() {
    return loaded().all();
  }

  /** Those that a note lists as a known issue, or that a fix dates. */
  public List<Fault> dated() {
    return all().stream().filter(Fault::dated).toList();
  }

  /**
   * The fault that a known issue states or a fix resolves; the first, for a fix of several. A fix
   * that is in none of {@link #all} is a fault by itself, which is not dated.
   */
  public Optional<Fault> about(Note note) {
    Fault fault = loaded().byNote().get(note.id());
    return fault == null && note.kind() == Kind.FIX
        ? Optional.of(Fault.revealed(List.of(note), null, line))
        : Optional.ofNullable(fault);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Faults faults && all().equals(faults.all());
  }

  @Override
  public int hashCode() {
    return all().hashCode();
  }
}
