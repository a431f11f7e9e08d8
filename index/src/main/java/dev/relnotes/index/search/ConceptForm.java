package dev.relnotes.index.search;

import dev.relnotes.index.analysis.CodeWords;
import dev.relnotes.index.analysis.Identifiers;
import dev.relnotes.index.analysis.Stems;
import dev.relnotes.index.lucene.Facet;
import dev.relnotes.index.lucene.NoteFields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

/**
 * One way in which a note can speak of a {@link QueryConcept}.
 *
 * @param strength how surely such a note means the concept, up to 1
 * @param scored whether it matters how often the note has it, and how long the note is
 * @param marks the stems to highlight in a note that matches, which must stand together
 */
public record ConceptForm(Query query, float strength, boolean scored, List<String> marks) {
  /** How many moves may bring words into order for them to count as near each other. */
  static final int NEARBY = 4;

  /** The words in this order, with nothing between them. */
  public static ConceptForm phrase(String text, float strength) {
    return near(stems(text), 0, strength);
  }

  /** The stems, which {@code slop} moves may bring into this order. */
  public static ConceptForm near(List<String> stems, int slop, float strength) {
    return new ConceptForm(query(NoteFields.TEXT, stems, slop), strength, true, stems);
  }

  /** The lower-case words as parts of one identifier. */
  public static ConceptForm within(List<String> parts, float strength) {
    List<String> stems = new ArrayList<>();
    PhraseQuery.Builder samePlace = new PhraseQuery.Builder();
    for (String part : new LinkedHashSet<>(parts)) {
      stems.add(Stems.of(Identifiers.PART.concat(part)));
      samePlace.add(new Term(NoteFields.TEXT, stems.get(stems.size() - 1)), 0);
    }
    return new ConceptForm(samePlace.build(), strength, false, stems);
  }

  /** The stems in {@link NoteFields#HEADINGS} or {@link NoteFields#GLOSS}, where none is marked. */
  public static ConceptForm beside(String field, List<String> stems, float strength) {
    return new ConceptForm(query(field, stems, 0), strength, false, List.of());
  }

  /** A term of a field that is not stemmed, such as {@link NoteFields#SPELLING}. */
  public static ConceptForm spelled(String field, String spelling, float strength) {
    return new ConceptForm(
        new TermQuery(new Term(field, spelling)), strength, false, List.of(Stems.of(spelling)));
  }

  public static ConceptForm facet(Facet facet, String value, float strength) {
    return new ConceptForm(new TermQuery(facet.term(value)), strength, false, List.of());
  }

  public ConceptForm weakened(float factor) {
    return new ConceptForm(query, strength * factor, scored, marks);
  }

  /** One stem for each position of the text, so that {@code multi-GPU} gives two. */
  public static List<String> stems(String text) {
    List<String> stems = new ArrayList<>();
    for (CodeWords.Word word : CodeWords.of(text)) {
      for (String segment : Identifiers.segments(word.text())) {
        stems.add(Stems.of(segment));
      }
    }
    return stems;
  }

  /** The forms by falling strength, with each query once. */
  static List<ConceptForm> strongestFirst(List<ConceptForm> forms) {
    List<ConceptForm> sorted = new ArrayList<>(forms);
    sorted.sort((one, other) -> Float.compare(other.strength(), one.strength()));
    Set<Query> seen = new HashSet<>();
    sorted.removeIf(form -> !seen.add(form.query()));
    return sorted;
  }

  private static Query query(String field, List<String> stems, int slop) {
    return stems.size() == 1
        ? new TermQuery(new Term(field, stems.get(0)))
        : new PhraseQuery(slop, field, stems.toArray(new String[0]));
  }
}
