package dev.relnotes.ingest.derive;

import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.document.StoredDocument;
import dev.relnotes.corpus.holdings.StoreLog;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Origin;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.ingest.Revision;
import dev.relnotes.ingest.derive.FirstSightings.Copy;
import dev.relnotes.ingest.derive.FirstSightings.Sighting;
import dev.relnotes.ingest.parse.PageVersions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * When the store first had each note and release of a product, and what later versions of its pages
 * edited or withdrew. Superseded versions count, so a note keeps its time through them.
 */
final class StoreTimes {
  private static final Comparator<StoredDocument> AS_STORED =
      StoredDocument.OLDEST_FIRST.thenComparing(StoredDocument::sha256);

  private final Map<String, ParsedDocument> parses = new HashMap<>();
  private final Map<String, String> ofDocument = new HashMap<>();
  private final Map<String, String> ofRelease = new HashMap<>();
  private final FirstSightings sightings = new FirstSightings();
  private final List<StoreLog.Edit> edits = new ArrayList<>();
  private final Map<Copy, StoreLog.Withdrawal> withdrawals = new LinkedHashMap<>();

  /** Whether any document has a later version. If none has, a note's sources are all its copies. */
  private boolean revised;

  StoreTimes(
      List<StoredDocument> documents,
      PageVersions pages,
      Function<StoredDocument, Optional<ParsedDocument>> parser) {
    for (StoredDocument document : documents.stream().sorted(AS_STORED).toList()) {
      Optional<ParsedDocument> parse = parser.apply(document);
      if (parse.isPresent()) {
        add(document, parse.get());
        List<StoredDocument> versions =
            pages
                .before(document)
                .filter(it -> parses.containsKey(it.sha256()))
                .sorted(AS_STORED)
                .toList();
        revised |= !versions.isEmpty();
        versions.forEach(it -> compare(it, document, versions));
      }
    }
  }

  private void add(StoredDocument document, ParsedDocument parse) {
    String time = document.firstStoredAt();
    BinaryOperator<String> first = BinaryOperator.minBy(Comparator.naturalOrder());
    parses.put(document.sha256(), parse);
    ofDocument.put(document.sha256(), time);
    if (parse.scope() == ParsedDocument.Scope.RELEASE) {
      ofRelease.merge(parse.release().id(), time, first);
    }
    parse.notes().stream()
        .map(ParsedNote::note)
        .collect(Collectors.groupingBy(Note::release))
        .forEach(
            (release, notes) -> {
              ofRelease.merge(release, time, first);
              sightings.add(release, time, notes);
            });
    if (!withdrawals.isEmpty()) {
      parse.notes().forEach(it -> withdrawals.remove(new Copy(it.note())));
    }
  }

  /** Compares what the later version takes over from the older, and no version between them did. */
  private void compare(StoredDocument older, StoredDocument later, List<StoredDocument> versions) {
    Predicate<String> taken = PageVersions.covered(older, later, parseOf(later));
    for (StoredDocument between : versions) {
      if (between.follows(older)) {
        taken = taken.and(PageVersions.covered(older, between, parseOf(between)).negate());
      }
    }
    ParsedDocument before = parseOf(older).only(taken);
    if (before.notes().isEmpty()) {
      return;
    }
    Revision revision = Revision.between(before, parseOf(later));
    for (Revision.Edit edit : revision.edited()) {
      inherit(edit.before(), edit.after());
      edits.add(
          new StoreLog.Edit(
              later.storedAt(), withFirstSeen(edit.before()), withFirstSeen(edit.after())));
    }
    Map<String, Note> added = new HashMap<>();
    revision.added().forEach(it -> added.putIfAbsent(Note.hashOf(it.id()), it));
    for (Note gone : revision.withdrawn()) {
      Note moved = added.get(Note.hashOf(gone.id()));
      if (moved != null) {
        inherit(gone, moved);
      } else {
        withdrawals.put(
            new Copy(gone), new StoreLog.Withdrawal(later.storedAt(), withFirstSeen(gone)));
      }
    }
  }

  private ParsedDocument parseOf(StoredDocument document) {
    return Objects.requireNonNull(parses.get(document.sha256()));
  }

  private void inherit(Note before, Note after) {
    firstSighting(before).ifPresent(it -> sightings.inherit(new Copy(after), it));
  }

  /** The note with its {@code firstSeen}. The built-in summary has none. */
  Note withFirstSeen(Note note) {
    if (note.origin() == Origin.DIGEST) {
      return note;
    }
    String first = firstSighting(note).map(Sighting::time).orElse(null);
    for (Source source : note.sources()) {
      String time = ofDocument.get(source.sha256());
      if (time != null && (first == null || time.compareTo(first) < 0)) {
        first = time;
      }
    }
    return first == null ? note : note.toBuilder().firstSeen(first).build();
  }

  /** Empty where no copy can be older than the note's own sources, or in other words. */
  private Optional<Sighting> firstSighting(Note note) {
    if (!revised && note.aliases().isEmpty()) {
      return Optional.empty();
    }
    return sightings.earliest(copiesOf(note));
  }

  private static Stream<Copy> copiesOf(Note note) {
    return Stream.concat(Stream.of(note.release()), note.listedIn().stream())
        .distinct()
        .flatMap(
            release ->
                Stream.concat(Stream.of(Note.hashOf(note.id())), note.aliases().stream())
                    .map(hash -> new Copy(release, hash)));
  }

  /** The log that goes with the merged notes. A change that several pages make is in it once. */
  StoreLog log(List<Note> merged) {
    Map<String, String> idsByFirstHash = new HashMap<>();
    Map<Copy, Note> current = new HashMap<>();
    for (Note note : merged) {
      firstSighting(note).ifPresent(it -> idsByFirstHash.putIfAbsent(it.hash(), note.id()));
      if (!edits.isEmpty()) {
        copiesOf(note).forEach(it -> current.putIfAbsent(it, note));
      }
    }
    // A hash that a note has now finds that note.
    if (!idsByFirstHash.isEmpty()) {
      merged.forEach(it -> idsByFirstHash.remove(Note.hashOf(it.id())));
    }
    Map<String, String> firstHashes = new HashMap<>();
    idsByFirstHash.forEach((hash, id) -> firstHashes.put(id, hash));
    Map<List<String>, StoreLog.Edit> edited = new LinkedHashMap<>();
    // Latest first, so that a wording which was edited again leads on to the present note.
    for (int i = edits.size() - 1; i >= 0; i--) {
      StoreLog.Edit edit = edits.get(i);
      Note now = current.get(new Copy(edit.note()));
      if (now != null) {
        current.putIfAbsent(new Copy(edit.before()), now);
        // The old words may be back, or another document may still give the note those.
        if (!now.text().equals(edit.before().text())) {
          edited.put(
              List.of(edit.before().text(), now.text()),
              new StoreLog.Edit(edit.seen(), edit.before(), now));
        }
      }
    }
    return new StoreLog(
        ofRelease, firstHashes, List.copyOf(edited.values()), List.copyOf(withdrawals.values()));
  }
}
