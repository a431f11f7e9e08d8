package dev.relnotes.index.browse;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.fault.Fault;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NoteId;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.release.ReleaseRelations;
import dev.relnotes.index.issues.OutcomeText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The answer of {@code show ID}.
 *
 * @param fixes for a known issue, the notes that resolve it
 * @param resolves the known issues that this note resolves
 * @param similarFixes for a known issue without a fix, later ones that read alike
 * @param outcome for a known issue, what {@code issues} says of its fix; otherwise empty
 */
public record NoteDetail(
    Note note, List<Note> fixes, List<Note> resolves, List<Note> similarFixes, Message outcome) {
  private static final Pattern ID = Pattern.compile("(?:.+-)?[0-9a-f]{8}");

  /** Whether the text has the form of a note's id, or of its hash alone. */
  public static boolean isId(String text) {
    return ID.matcher(normal(text)).matches();
  }

  /**
   * Finds a note by the hash that ends its id, so that an id still works after the note has merged
   * with a copy or moved to another release. The rest of the id only picks among equal hashes.
   *
   * @throws RefusalException that lists the notes, where the id fits several
   */
  public static Optional<NoteDetail> find(Corpus corpus, String id) {
    String wanted = normal(id);
    String hash = Note.hashOf(wanted);
    List<Holdings> stored = corpus.products().stream().filter(Holdings::hasNotes).toList();
    Predicate<Holdings> named = it -> wanted.startsWith(it.product() + "-");
    List<Note> found = withHash(corpus, stored.stream().filter(named), hash);
    if (found.isEmpty()) {
      found = withHash(corpus, stored.stream().filter(named.negate()), hash);
    }
    found = preferring(found, it -> wanted.equals(it.id()));
    found = preferring(found, it -> wanted.equals(it.product() + "-" + it.release() + "-" + hash));
    if (found.size() > 1) {
      throw new RefusalException(
          Message.of(
              "%d notes have the hash %s. Give one of their ids: %s.",
              found.size(),
              hash,
              Message.join(
                  ", ", found.stream().map(it -> Message.of("%s", new NoteId(it.id()))).toList())));
    }
    return found.stream().findFirst().map(it -> of(it, corpus.history(it.product())));
  }

  private static List<Note> withHash(Corpus corpus, Stream<Holdings> products, String hash) {
    return products
        .flatMap(it -> corpus.history(it.product()).notes().stream())
        .filter(note -> note.id().endsWith("-" + hash) || note.aliases().contains(hash))
        .toList();
  }

  private static List<Note> preferring(List<Note> notes, Predicate<Note> wanted) {
    return notes.stream().anyMatch(wanted) ? notes.stream().filter(wanted).toList() : notes;
  }

  private static NoteDetail of(Note note, ProductHistory history) {
    List<Note> resolves =
        history.notes().stream().filter(other -> other.fixedBy().contains(note.id())).toList();
    if (note.kind() != Kind.KNOWN_ISSUE) {
      return new NoteDetail(note, List.of(), resolves, List.of(), Message.EMPTY);
    }
    Fault fault = history.faults().about(note).orElseThrow();
    Release release = ReleaseRelations.named(note.release(), history.releases());
    return new NoteDetail(
        note,
        fault.fixes(),
        resolves,
        Stream.ofNullable(fault.similarFix()).toList(),
        OutcomeText.of(fault, release, history.releases()));
  }

  private static String normal(String id) {
    return id.strip().toLowerCase(Locale.ROOT);
  }
}
