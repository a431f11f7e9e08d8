package dev.relnotes.index.lucene;

import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.store.NoteCodec;
import dev.relnotes.index.lucene.IndexedWords.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesFacetField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.BytesRef;

/**
 * Fills a note's {@link NoteFields} and {@link Facet}s, from one pass over its text. Thread-safe.
 */
final class NoteDocuments {
  private static final FieldType TERMS_ONLY = termsOnly();

  private final FacetsConfig facets = Facet.config();
  private final IndexedWords words = new IndexedWords();

  Document of(Note note, String key, int place) throws IOException {
    Document document = new Document();
    document.add(new StringField(NoteFields.KEY, key, Field.Store.NO));
    document.add(new StoredField(NoteFields.NOTE, NoteCodec.encode(note)));
    document.add(new NumericDocValuesField(NoteFields.PLACE, place));
    document.add(
        new SortedDocValuesField(
            NoteFields.RELEASE, new BytesRef(Facet.release(note.product(), note.release()))));
    List<Entry> text = words.in(NoteText.withoutLinks(note.text()));
    text.addAll(namesBeyond(text, note));
    addText(text, document);
    text.addAll(words.in(note.component()));
    addCodeAndMeanings(text, document);
    TermsField affected = new TermsField(NoteFields.AFFECTED, TERMS_ONLY);
    words.in(String.join(" ", note.affected())).forEach(word -> affected.add(word.spellings()));
    document.add(affected);
    document.add(stemsOf(NoteFields.HEADINGS, note.section()));
    document.add(new StringField(NoteFields.ORIGIN, note.origin().id(), Field.Store.NO));
    if (note.date() != null) {
      document.add(new StringField(NoteFields.MONTH, note.date(), Field.Store.NO));
    }
    for (Facet facet : Facet.values()) {
      for (String value : facet.valuesOf(note)) {
        document.add(new SortedSetDocValuesFacetField(facet.id(), value));
      }
    }
    return facets.build(document);
  }

  private static void addText(List<Entry> text, Document document) {
    TermsField stems = new TermsField(NoteFields.TEXT, TextField.TYPE_NOT_STORED);
    TermsField spellings = new TermsField(NoteFields.SPELLING, TERMS_ONLY);
    for (Entry word : text) {
      stems.add(word.stems());
      spellings.add(word.spellings());
    }
    document.add(stems);
    document.add(spellings);
  }

  private void addCodeAndMeanings(List<Entry> text, Document document) {
    TermsField written = new TermsField(NoteFields.WRITTEN, TERMS_ONLY);
    Set<String> meanings = new LinkedHashSet<>();
    for (Entry word : text) {
      written.add(word.written());
      meanings.addAll(word.meanings());
    }
    document.add(written);
    document.add(stemsOf(NoteFields.GLOSS, meanings));
  }

  private TermsField stemsOf(String name, Collection<String> values) {
    TermsField field = new TermsField(name, TextField.TYPE_NOT_STORED);
    for (String value : values) {
      words.in(value).forEach(word -> field.add(word.stems()));
      field.endValue();
    }
    return field;
  }

  /** The symbols and bug ids that only another copy spells out. */
  private List<Entry> namesBeyond(List<Entry> text, Note note) {
    Set<String> present = new HashSet<>();
    text.forEach(word -> present.add(word.word()));
    List<Entry> missing = new ArrayList<>();
    for (List<String> names : List.of(note.symbols(), note.bugs())) {
      for (String name : names) {
        List<Entry> parts = present.contains(name) ? List.of() : words.in(name);
        if (parts.stream().anyMatch(part -> !present.contains(part.word()))) {
          missing.addAll(parts);
        }
      }
    }
    return missing;
  }

  private static FieldType termsOnly() {
    FieldType type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS);
    type.setOmitNorms(true);
    return type;
  }
}
