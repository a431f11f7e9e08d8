package dev.relnotes.index.lucene;

import dev.relnotes.corpus.base.Memo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.apache.lucene.util.automaton.CompiledAutomaton;

/**
 * The words that the stored notes use. Deleted notes never count, so an index that was updated
 * answers as one that was written at once. Thread-safe.
 */
public final class Lexicon {
  /** Bounds the work for a prefix of a letter or two. */
  private static final int MOST_WITH_PREFIX = 2000;

  /** Counts that reach this are all "common", which spares a walk through long postings. */
  private static final int COMMON = 1000;

  /** In letters asked for, and words found. */
  private static final int MOST_KEPT = 50_000;

  private final IndexReader reader;
  private final Memo<Term, Boolean> present = new Memo<>(MOST_KEPT);
  private final Memo<String, List<WordCount>> byPrefix = new Memo<>(MOST_KEPT);

  /** A spelling, and how many notes have it. */
  public record WordCount(String word, int notes) {}

  Lexicon(IndexReader reader) {
    this.reader = reader;
  }

  public boolean has(String field, String term) throws IOException {
    Term sought = new Term(field, term);
    Boolean known = present.get(sought);
    return known == null
        ? present.keep(sought, seek(field, sought.bytes()), 1 + term.length())
        : known;
  }

  private boolean seek(String field, BytesRef bytes) throws IOException {
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = Terms.getTerms(leaf.reader(), field).iterator();
      if (terms.seekExact(bytes) && liveNotes(leaf.reader(), terms, 1) > 0) {
        return true;
      }
    }
    return false;
  }

  /** The spellings that start with the prefix, the most used first. */
  public List<WordCount> startingWith(String prefix) throws IOException {
    List<WordCount> words = byPrefix.get(prefix);
    if (words == null) {
      words = readFrom(new BytesRef(prefix));
      byPrefix.keep(prefix, words, 1 + prefix.length() + words.size());
    }
    return words;
  }

  private List<WordCount> readFrom(BytesRef start) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = Terms.getTerms(leaf.reader(), NoteFields.SPELLING).iterator();
      BytesRef term = terms.seekCeil(start) == TermsEnum.SeekStatus.END ? null : terms.term();
      for (int seen = 0;
          term != null && StringHelper.startsWith(term, start) && seen < MOST_WITH_PREFIX;
          seen++) {
        count(leaf.reader(), terms, counts);
        term = terms.next();
      }
    }
    return mostUsedFirst(counts);
  }

  /** The spellings with the word's first letter that are within so many edits, most used first. */
  public List<WordCount> near(String word, int edits) throws IOException {
    // The automaton is slow to build, above all for a word in another script than the notes'.
    if (!hasSpellingThatStarts(new BytesRef(Character.toString(word.codePointAt(0))))) {
      return List.of();
    }
    Map<String, Integer> counts = new TreeMap<>();
    CompiledAutomaton within = FuzzyQuery.getFuzzyAutomaton(word, edits, 1, true);
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = within.getTermsEnum(Terms.getTerms(leaf.reader(), NoteFields.SPELLING));
      while (terms.next() != null) {
        count(leaf.reader(), terms, counts);
      }
    }
    return mostUsedFirst(counts);
  }

  private boolean hasSpellingThatStarts(BytesRef start) throws IOException {
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = Terms.getTerms(leaf.reader(), NoteFields.SPELLING).iterator();
      if (terms.seekCeil(start) != TermsEnum.SeekStatus.END
          && StringHelper.startsWith(terms.term(), start)) {
        return true;
      }
    }
    return false;
  }

  /** The words of code whose spelling contains this piece, as notes write them. */
  public SortedSet<String> namesWith(String piece) throws IOException {
    SortedSet<String> names = new TreeSet<>();
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = Terms.getTerms(leaf.reader(), NoteFields.WRITTEN).iterator();
      for (BytesRef term = terms.next(); term != null; term = terms.next()) {
        String entry = term.utf8ToString();
        int space = entry.indexOf(' ');
        if (entry.lastIndexOf(piece, space) >= 0 && liveNotes(leaf.reader(), terms, 1) > 0) {
          names.add(entry.substring(space + 1));
        }
      }
    }
    return names;
  }

  /** A spelling in the case that notes give it, as {@code cudaMalloc} for {@code cudamalloc}. */
  public String asWritten(String spelling) throws IOException {
    BytesRef key = new BytesRef(spelling.concat(" "));
    String first = null;
    for (LeafReaderContext leaf : reader.leaves()) {
      TermsEnum terms = Terms.getTerms(leaf.reader(), NoteFields.WRITTEN).iterator();
      BytesRef term = terms.seekCeil(key) == TermsEnum.SeekStatus.END ? null : terms.term();
      for (; term != null && StringHelper.startsWith(term, key); term = terms.next()) {
        String written = term.utf8ToString().substring(spelling.length() + 1);
        if (liveNotes(leaf.reader(), terms, 1) > 0
            && (first == null || written.compareTo(first) < 0)) {
          first = written;
        }
      }
    }
    return first == null ? spelling : first;
  }

  private static void count(LeafReader leaf, TermsEnum terms, Map<String, Integer> counts)
      throws IOException {
    int notes = liveNotes(leaf, terms, COMMON);
    if (notes > 0) {
      String word = terms.term().utf8ToString();
      counts.put(word, Math.min(COMMON, counts.getOrDefault(word, 0) + notes));
    }
  }

  private static int liveNotes(LeafReader leaf, TermsEnum terms, int enough) throws IOException {
    Bits live = leaf.getLiveDocs();
    if (live == null) {
      return terms.docFreq();
    }
    int notes = 0;
    PostingsEnum docs = terms.postings(null, PostingsEnum.NONE);
    while (notes < enough && docs.nextDoc() != PostingsEnum.NO_MORE_DOCS) {
      notes += live.get(docs.docID()) ? 1 : 0;
    }
    return notes;
  }

  private static List<WordCount> mostUsedFirst(Map<String, Integer> counts) {
    List<WordCount> entries = new ArrayList<>();
    counts.forEach((word, notes) -> entries.add(new WordCount(word, notes)));
    entries.sort((one, other) -> Integer.compare(other.notes(), one.notes()));
    return List.copyOf(entries);
  }
}
