package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.release.ReleaseLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The fixes that may resolve a component's issues, found by the rare terms that they share. */
final class FixIndex {
  private static final int TERMS_PROBED = 5;
  private static final int FIXES_PER_TERM = 12;

  /**
   * As if this many more notes were stored, so that in a small store a shared word is not common.
   */
  private static final int IMAGINED_NOTES = 50;

  /** A term is rare when two fixes have it at most, and one more for each this many fixes. */
  private static final double FIXES_PER_RARE_USE = 200;

  private final ReleaseLine line;
  private final NoteKeys keys;
  private final List<Note> fixes;
  private final List<Weighed> weighed;
  private final Map<Integer, Postings> fixesByTerm = new HashMap<>();

  private record Weighed(TermVector whole, TermVector opening) {
    /** First sentences that agree count for more, since the rest is often links and advice. */
    double likeness(Weighed other) {
      double all = whole.likeness(other.whole);
      return all == 0 ? 0 : Math.max(all, (all + opening.likeness(other.opening)) / 2);
    }
  }

  /** The numbers of the fixes that have a term, in ascending order. */
  private static final class Postings {
    private int[] numbers = new int[2];
    private int size;
    private double idf;

    void add(int number) {
      numbers = size < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * size);
      numbers[size++] = number;
    }
  }

  FixIndex(List<Note> fixes, NoteKeys keys, ReleaseLine line) {
    this.line = line;
    this.keys = keys;
    this.fixes =
        fixes.stream().sorted(Comparator.comparing(Note::effective, line::compare)).toList();
    List<MergeKeys.Terms> hashes = this.fixes.parallelStream().map(keys::termsOf).toList();
    for (int number = 0; number < hashes.size(); number++) {
      for (int term : hashes.get(number).whole()) {
        fixesByTerm.computeIfAbsent(term, key -> new Postings()).add(number);
      }
    }
    fixesByTerm.values().forEach(having -> having.idf = idfOfCount(having.size));
    weighed = hashes.parallelStream().map(this::weigh).toList();
  }

  /** The fixes from this release on that are this much like the issue, the closest first. */
  List<Resemblance> like(Note issue, String from, double atLeast) {
    MergeKeys.Terms hashes = keys.termsOf(issue);
    Weighed own = weigh(hashes);
    ToDoubleFunction<TermVector> mostShared = own.whole().mostShared();
    List<Resemblance> found = new ArrayList<>();
    for (int number : sharingRareTerms(hashes.whole(), firstFrom(from))) {
      Weighed fix = weighed.get(number);
      // First sentences weigh no more than the whole, so neither likeness can exceed this.
      boolean possible =
          mostShared.applyAsDouble(fix.whole())
              >= atLeast * own.opening().meanWeight(fix.opening());
      if (possible && own.likeness(fix) >= atLeast) {
        found.add(compare(own, number));
      }
    }
    found.sort(Comparator.comparingDouble(resemblance -> -resemblance.likeness()));
    return found;
  }

  private Resemblance compare(Weighed issue, int number) {
    Weighed fix = weighed.get(number);
    IssueTerms terms = new IssueTerms(fixes.get(number));
    return new Resemblance(
        fixes.get(number),
        terms,
        issue.likeness(fix),
        fix.whole().paraphrases(issue.whole()),
        fix.opening().shareIn(issue.whole()),
        issue.opening().shareIn(fix.whole()),
        new TermVector(terms.conditions(), this::idf).shareIn(issue.whole()),
        fix.whole()
            .countShared(issue.whole(), idfOfCount(2.5 + fixes.size() / FIXES_PER_RARE_USE)));
  }

  /** For each of the rarest terms, the next few fixes that have it. */
  private int[] sharingRareTerms(int[] terms, int first) {
    List<Postings> later = new ArrayList<>();
    for (int term : terms) {
      Postings having = fixesByTerm.get(term);
      if (having != null && having.numbers[having.size - 1] >= first) {
        later.add(having);
      }
    }
    later.sort(Comparator.comparingInt(having -> having.size));
    int[] numbers = new int[TERMS_PROBED * FIXES_PER_TERM];
    int count = 0;
    for (Postings having : later.subList(0, Math.min(TERMS_PROBED, later.size()))) {
      int found = Arrays.binarySearch(having.numbers, 0, having.size, first);
      int from = found < 0 ? -found - 1 : found;
      int taken = Math.min(having.size - from, FIXES_PER_TERM);
      System.arraycopy(having.numbers, from, numbers, count, taken);
      count += taken;
    }
    return TermVector.sortedSet(numbers, count);
  }

  private int firstFrom(String release) {
    int low = 0;
    int high = fixes.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (line.compare(fixes.get(middle).effective(), release) >= 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private Weighed weigh(MergeKeys.Terms hashes) {
    TermVector whole = new TermVector(hashes.whole(), this::idf);
    return new Weighed(
        whole, hashes.isOneSentence() ? whole : new TermVector(hashes.opening(), this::idf));
  }

  private double idf(int term) {
    Postings having = fixesByTerm.get(term);
    return having == null ? idfOfCount(1) : having.idf;
  }

  private double idfOfCount(double having) {
    return Math.log((fixes.size() + IMAGINED_NOTES) / having);
  }
}
