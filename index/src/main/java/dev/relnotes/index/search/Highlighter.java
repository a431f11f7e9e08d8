package dev.relnotes.index.search;

import dev.relnotes.corpus.base.Memo;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.index.analysis.Stems;
import dev.relnotes.index.analysis.Stems.Token;
import dev.relnotes.index.search.SearchResult.Run;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds a question's words in a note, and the passage that shows the most of them. */
final class Highlighter {
  private static final int PASSAGE = 260;

  /** A note up to this long is shown whole, since cutting it would save less than a line. */
  private static final int WHOLE = 340;

  private static final int LEAD_IN = 50;
  private static final int OPENING = 110;

  /** About 12 MB. */
  private static final int MOST_TOKENS = 300_000;

  /** By a note's text, since a server shows the same notes for many queries. */
  private static final Memo<String, Stemmed> SHOWN = new Memo<>(MOST_TOKENS);

  private final Map<String, List<Marks>> byFirstStem = new HashMap<>();

  private record Marks(List<String> stems, int concept) {}

  private record Stemmed(String text, List<Token> tokens) {}

  private record Span(int start, int end, int concept) {}

  /** A passage in runs, and the words of the whole note that matched. */
  record Highlight(List<Run> snippet, List<String> matched) {}

  Highlighter(ParsedQuery question) {
    for (int i = 0; i < question.concepts().size(); i++) {
      QueryConcept concept = question.concepts().get(i);
      // Every function of cuBLAS has its name as a part, and marking them all would show nothing.
      float least = concept.isWholeName() ? 1 : 0;
      for (ConceptForm form : concept.forms()) {
        if (!form.marks().isEmpty() && form.strength() >= least) {
          byFirstStem
              .computeIfAbsent(form.marks().get(0), unused -> new ArrayList<>())
              .add(new Marks(form.marks(), i));
        }
      }
    }
  }

  Highlight of(Note note) {
    if (byFirstStem.isEmpty()) {
      return new Highlight(snippet(SnippetText.of(note.text()), List.of()), List.of());
    }
    Stemmed stemmed = stemmed(note.text());
    String text = stemmed.text();
    List<Span> spans = spans(stemmed.tokens());
    Set<String> matched = new LinkedHashSet<>();
    for (Span span : spans) {
      matched.add(text.substring(span.start(), span.end()));
    }
    return new Highlight(snippet(text, spans), List.copyOf(matched));
  }

  private static Stemmed stemmed(String markdown) {
    Stemmed known = SHOWN.get(markdown);
    if (known != null) {
      return known;
    }
    String text = SnippetText.of(markdown);
    List<Token> tokens = Stems.in(text);
    return SHOWN.keep(markdown, new Stemmed(text, tokens), 1 + tokens.size());
  }

  private List<Span> spans(List<Token> tokens) {
    List<Span> spans = new ArrayList<>();
    int done = 0;
    for (int i = 0; i < tokens.size(); i++) {
      for (Marks marks : byFirstStem.getOrDefault(tokens.get(i).term(), List.of())) {
        int end = endOf(marks.stems(), tokens, i);
        if (end > done) {
          spans.add(new Span(Math.max(done, tokens.get(i).start()), end, marks.concept()));
          done = end;
        }
      }
    }
    return spans;
  }

  /** Where the stems end if they follow one another from this token, and 0 if they do not. */
  private static int endOf(List<String> stems, List<Token> tokens, int first) {
    Token last = tokens.get(first);
    int found = 1;
    for (int i = first + 1; found < stems.size(); i++) {
      if (i == tokens.size() || tokens.get(i).position() > last.position() + 1) {
        return 0;
      }
      if (tokens.get(i).term().equals(stems.get(found))) {
        last = tokens.get(i);
        found++;
      }
    }
    return last.end();
  }

  /** A passage far into a note comes after the note's opening, which says what it is about. */
  private static List<Run> snippet(String text, List<Span> spans) {
    List<Run> runs = new ArrayList<>();
    int start = text.length() <= WHOLE ? 0 : Math.max(0, bestStart(spans) - LEAD_IN);
    int from = start <= OPENING ? 0 : text.indexOf(' ', start) + 1;
    if (from > start + LEAD_IN) {
      from = start + LEAD_IN;
    }
    if (from > 0) {
      addRuns(text, 0, wordEnd(text, OPENING), spans, runs);
      runs.add(new Run(" … ", false));
    }
    int to = text.length() <= WHOLE ? text.length() : wordEnd(text, start + PASSAGE);
    addRuns(text, from, to, spans, runs);
    if (to < text.length()) {
      runs.add(new Run(" …", false));
    }
    return runs;
  }

  /** The start of the first stretch that, with the opening, shows the most concepts. */
  private static int bestStart(List<Span> spans) {
    int best = 0;
    int most = 0;
    BitSet inOpening = new BitSet();
    for (int i = 0; i < spans.size() && spans.get(i).end() <= OPENING; i++) {
      inOpening.set(spans.get(i).concept());
    }
    for (int i = 0; i < spans.size(); i++) {
      BitSet concepts = (BitSet) inOpening.clone();
      for (int j = i;
          j < spans.size() && spans.get(j).end() <= spans.get(i).start() + PASSAGE - LEAD_IN;
          j++) {
        concepts.set(spans.get(j).concept());
      }
      if (concepts.cardinality() > most) {
        most = concepts.cardinality();
        best = spans.get(i).start();
      }
    }
    return best;
  }

  private static int wordEnd(String text, int limit) {
    if (limit >= text.length()) {
      return text.length();
    }
    int space = text.lastIndexOf(' ', limit);
    return space < limit - LEAD_IN ? limit : space;
  }

  private static void addRuns(String text, int from, int to, List<Span> spans, List<Run> runs) {
    int done = from;
    for (Span span : spans) {
      if (span.end() > from && span.start() < to) {
        if (span.start() > done) {
          runs.add(new Run(text.substring(done, span.start()), false));
        }
        int end = Math.min(to, span.end());
        runs.add(new Run(text.substring(Math.max(from, span.start()), end), true));
        done = end;
      }
    }
    if (done < to) {
      runs.add(new Run(text.substring(done, to), false));
    }
  }
}
