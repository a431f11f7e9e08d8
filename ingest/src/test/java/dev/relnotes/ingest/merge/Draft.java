package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.base.Sha256;
import dev.relnotes.corpus.catalog.Catalog;
import dev.relnotes.corpus.catalog.Product;
import dev.relnotes.corpus.document.ParsedDocument;
import dev.relnotes.corpus.document.ParsedDocument.Scope;
import dev.relnotes.corpus.document.ParsedNote;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.corpus.note.InlineRun;
import dev.relnotes.corpus.note.Kind;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.Origin;
import dev.relnotes.corpus.note.Source;
import dev.relnotes.corpus.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A parsed document, put together note by note. */
final class Draft {
  private static final Product TOOLKIT = Catalog.builtIn().product("cuda");

  private final Release release;
  private final Scope scope;
  private final String sha256;
  private final List<ParsedNote> notes = new ArrayList<>();

  private Draft(String release, Scope scope, String name) {
    this.release = release(release);
    this.scope = scope;
    sha256 = Sha256.of(release + scope + name);
  }

  static Draft of(String release) {
    return new Draft(release, Scope.RELEASE, "");
  }

  /** The name tells apart two documents of one release and scope. */
  static Draft of(String release, Scope scope, String name) {
    return new Draft(release, scope, name);
  }

  static ProductHistory merged(List<Draft> drafts) {
    return HistoryMerger.merge(TOOLKIT, drafts.stream().map(Draft::parsed).toList());
  }

  static List<Note> notesOf(Draft... drafts) {
    return merged(List.of(drafts)).notes();
  }

  Draft general(Kind kind, String text) {
    return general(kind, text, note -> note);
  }

  /** Adds a note to the general chapter, which names no release. */
  Draft general(Kind kind, String text, UnaryOperator<Note.Builder> fields) {
    return add(release, kind, text, fields, scope == Scope.DIGEST);
  }

  Draft under(String section, Kind kind, String text) {
    return under(section, kind, text, note -> note);
  }

  /** Adds a note to the section of a release. */
  Draft under(String section, Kind kind, String text, UnaryOperator<Note.Builder> fields) {
    return add(release(section), kind, text, fields, true);
  }

  private Draft add(
      Release own, Kind kind, String text, UnaryOperator<Note.Builder> fields, boolean explicit) {
    List<String> symbols =
        InlineRun.parse(text).stream().filter(InlineRun::code).map(InlineRun::text).toList();
    Note.Builder note =
        Note.builder("cuda", own, kind, text)
            .symbols(symbols)
            .affected(symbols)
            .origin(scope == Scope.DIGEST ? Origin.DIGEST : Origin.DOCUMENT)
            .sources(List.of(new Source("https://example.org/" + release.id(), null, sha256)));
    Note copy = fields.apply(note).build();
    notes.add(new ParsedNote(copy, explicit, NoteKeys.of(copy)));
    return this;
  }

  Stream<String> hashes() {
    return notes.stream().map(copy -> Note.hashOf(copy.note().id()));
  }

  ParsedDocument parsed() {
    List<Release> sections =
        notes.stream().map(copy -> release(copy.note().release())).distinct().toList();
    return new ParsedDocument(
        sha256, "cuda", release, scope, sections, notes, Facts.NONE, List.of());
  }

  private static Release release(String id) {
    return TOOLKIT.releases().byId(id).orElseThrow();
  }
}
