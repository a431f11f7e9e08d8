package dev.relnotes.corpus.store;

import static java.util.Objects.requireNonNull;

import dev.relnotes.corpus.fault.Fault;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.FixEvidence;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseLine;
import dev.relnotes.corpus.release.ReleaseRelations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The compact form of a history's faults, which refers to each note by its place in the history.
 */
final class FaultCodec {
  private FaultCodec() {}

  static BinaryEncoder write(BinaryEncoder out, ProductHistory history) {
    Map<String, Integer> places = new HashMap<>(2 * history.notes().size());
    for (int place = 0; place < history.notes().size(); place++) {
      places.put(history.notes().get(place).id(), place);
    }
    BiConsumer<BinaryEncoder, Note> place =
        (to, note) -> to.number(requireNonNull(places.get(note.id())));
    for (Fault fault : history.faults().all()) {
      place.accept(out.flag(true), fault.note());
      out.list(fault.restated(), place).text(fault.first().id()).flag(fault.dated());
      out.text(idOf(fault.lastListed())).list(fault.fixes(), place).text(idOf(fault.fixedIn()));
      out.text(fault.evidence() == null ? null : fault.evidence().name());
      out.flag(fault.similarFix() != null);
      if (fault.similarFix() != null) {
        place.accept(out, fault.similarFix());
      }
      out.text(fault.workaround());
    }
    return out.flag(false);
  }

  static List<Fault> read(BinaryDecoder in, List<Note> notes, ReleaseLine line) {
    Function<BinaryDecoder, Note> note = from -> notes.get(from.number());
    List<Fault> faults = new ArrayList<>();
    while (in.flag()) {
      faults.add(
          new Fault(
              note.apply(in),
              in.list(note),
              ReleaseRelations.named(in.text(), line),
              in.flag(),
              release(in.optionalText(), line),
              in.list(note),
              release(in.optionalText(), line),
              evidence(in.optionalText()),
              in.flag() ? note.apply(in) : null,
              in.optionalText()));
    }
    return faults;
  }

  private static @Nullable String idOf(@Nullable Release release) {
    return release == null ? null : release.id();
  }

  private static @Nullable Release release(@Nullable String id, ReleaseLine line) {
    return id == null ? null : ReleaseRelations.named(id, line);
  }

  private static @Nullable FixEvidence evidence(@Nullable String name) {
    return name == null ? null : FixEvidence.valueOf(name);
  }
}
