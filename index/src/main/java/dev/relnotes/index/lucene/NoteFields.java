package dev.relnotes.index.lucene;

import dev.relnotes.corpus.release.MonthRange;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermRangeQuery;

/** The fields of a note in the index, beside its {@link Facet}s. */
public final class NoteFields {
  /** The stems of the note's words, with positions. */
  public static final String TEXT = "text";

  /** The stems of the headings above the note. */
  public static final String HEADINGS = "headings";

  /** The stems of what the note's abbreviations stand for. */
  public static final String GLOSS = "gloss";

  /** The note's words, symbols and bug ids as they are spelled. */
  public static final String SPELLING = "spelling";

  /** The spellings of the symbols that the change is about. */
  public static final String AFFECTED = "affected";

  /** Whether a document or the digest gave the note. */
  public static final String ORIGIN = "origin";

  /** For each word of code, its spelling, a space, and the word as the note writes it. */
  static final String WRITTEN = "written";

  /** Product, release and a fingerprint of all the release's notes. */
  static final String KEY = "key";

  /** The whole note, so that a search reads no product's history. */
  static final String NOTE = "note";

  static final String MONTH = "month";

  /** The note's product and release, as {@link Facet#release} gives them. */
  static final String RELEASE = "release";

  /** The note's place in the reading order of its release. */
  static final String PLACE = "place";

  private NoteFields() {}

  /** The notes whose release came out in these months. */
  public static Query months(MonthRange range) {
    return TermRangeQuery.newStringRange(MONTH, range.first(), range.last(), true, true);
  }
}
