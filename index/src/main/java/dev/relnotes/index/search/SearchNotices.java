package dev.relnotes.index.search;

import dev.relnotes.corpus.api.ApiTable;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.NextStep;
import dev.relnotes.corpus.release.Coverage;
import dev.relnotes.corpus.release.Release;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.index.errors.ErrorLines;
import dev.relnotes.index.issues.Gaps;
import dev.relnotes.index.search.SearchResult.Correction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The sentences that tell how a query was taken, and what its answer cannot know. */
final class SearchNotices {
  private static final int MOST_LISTED = 5;
  private static final int LONGEST_EXCERPT = 100;

  private SearchNotices() {}

  /** What was searched of a log that has more messages than the limit. */
  static String onLongLog(ErrorLines.Messages log, int limit) {
    boolean failed = !log.errors().isEmpty();
    int count = failed ? log.errors().size() : log.warnings().size();
    String searched =
        (count > limit ? "the first " + limit + " of " : "the ")
            + counted(count, failed ? "error" : "warning");
    return "Searched "
        + searched
        + (failed && !log.warnings().isEmpty()
            ? ", and not the " + counted(log.warnings().size(), "warning") + "."
            : ".");
  }

  private static String counted(int count, String noun) {
    return count == 1 ? "one " + noun : count + " distinct " + noun + "s";
  }

  /** How the words were taken. What was searched in place of a symbol is told only with hits. */
  static List<String> onWords(QueryRemarks remarks, boolean anyHit) {
    List<String> notices = new ArrayList<>();
    if (remarks.cutShort) {
      notices.add("Only the first " + WordLimit.MOST_WORDS + " words were searched.");
    }
    for (Correction correction : remarks.corrections) {
      notices.add(
          "No note has \""
              + correction.typed()
              + "\"; searched for \""
              + correction.searched()
              + "\" instead.");
    }
    for (Correction other : remarks.otherSpellings) {
      notices.add(
          "No note names \""
              + other.typed()
              + "\"; searched for \""
              + other.searched()
              + "\" too.");
    }
    if (!remarks.unknownSymbols.isEmpty()) {
      notices.add(
          "No note names "
              + listed(remarks.unknownSymbols, "or")
              + (anyHit ? "; these notes only have parts of the name, or longer names." : "."));
    }
    remarks.unknownSymbols.stream()
        .limit(MOST_LISTED)
        .flatMap(symbol -> ApiTable.builtIn().get(symbol).stream())
        .forEach(name -> notices.add("The headers have " + name.summary()));
    if (!remarks.unknownWords.isEmpty()) {
      notices.add("No note has " + listed(remarks.unknownWords, "or") + ".");
    }

    return notices;
  }

  /** The products and releases that were asked about, and of which nothing is stored. */
  static List<Message> onAsked(QueryRemarks remarks, Selection selection, Corpus corpus) {
    Set<Message> notices = new LinkedHashSet<>();
    for (Holdings holdings : corpus.products()) {
      String product = holdings.product();
      // A product that is a component too, as cuBLAS is, has notes under another.
      boolean named =
          remarks.products.contains(product) && Components.builtIn().find(product).isEmpty();
      if (!holdings.hasNotes() && (named || selection.products().contains(product))) {
        notices.add(Gaps.noNotes(holdings));
      } else if (holdings.hasNotes() && selection.releases().containsKey(product)) {
        onMissing(holdings, selection.releases().get(product)).ifPresent(notices::add);
      }
    }
    for (ReleaseMention mention : remarks.releases) {
      onMissing(mention.holdings(), mention.releases().stream().map(Release::id).toList())
          .ifPresent(notices::add);
    }
    remarks.unknownReleases.forEach(
        (typed, holdings) ->
            notices.add(
                Message.of(
                    "%s: %s",
                    holdings.name(), holdings.releases().unknown(typed).reason().toString())));
    return List.copyOf(notices);
  }

  private static Optional<Message> onMissing(Holdings holdings, Collection<String> releases) {
    List<String> missing = new ArrayList<>();
    for (String release : releases) {
      if (holdings.coverageOf(release).compareTo(Coverage.PARTIAL) > 0) {
        missing.add(release);
      }
    }
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "NVIDIA's notes for %s %s are not stored.",
                holdings.product(), shortened(missing, "and")));
  }

  /** On a first run the hits come from the digest, and the full notes are one command away. */
  static List<Message> onDigest(Corpus corpus) {
    for (Holdings holdings : corpus.products()) {
      if (holdings.coverage().containsValue(Coverage.WHOLE)
          || holdings.coverage().containsValue(Coverage.PARTIAL)) {
        return List.of();
      }
    }
    return List.of(
        Message.of(
            "Only the built-in summary was searched. %s fetches NVIDIA's full notes.",
            NextStep.sync()));
  }

  /** What a search without hits went through, and what it could not. */
  static List<Message> onStore(Corpus corpus, Selection selection) {
    List<String> searched = new ArrayList<>();
    int notes = 0;
    int missing = 0;
    Set<String> toSync = new LinkedHashSet<>();
    for (Holdings holdings : corpus.products()) {
      if (selection.searches(holdings)) {
        searched.add(holdings.product());
        notes += holdings.notes();
        for (Release release : holdings.releases().all()) {
          if (holdings.awaits(release.id())) {
            missing++;
            toSync.add(holdings.product());
          }
        }
      }
    }
    if (searched.isEmpty()) {
      return List.of();
    }
    Message gaps =
        missing == 0
            ? Message.EMPTY
            : Message.of(
                "The notes of %d %s are not stored whole: %s lists them, and %s fetches them.",
                missing,
                missing == 1 ? "release" : "releases",
                NextStep.of("releases"),
                NextStep.sync(toSync.toArray(String[]::new)));
    return List.of(
        Message.of("Searched %d notes of %s.", notes, shortened(searched, "and")).then(gaps));
  }

  /** The start of a query, on one line. */
  static String excerpt(String query) {
    String line = query.strip().replace('\n', ' ');
    return line.length() <= LONGEST_EXCERPT ? line : line.substring(0, LONGEST_EXCERPT).concat("…");
  }

  private static String listed(Collection<String> words, String conjunction) {
    return shortened(words.stream().map(word -> "\"" + word + "\"").toList(), conjunction);
  }

  private static String shortened(List<String> items, String conjunction) {
    if (items.size() == 1) {
      return items.get(0);
    }
    boolean cut = items.size() > MOST_LISTED;
    int head = cut ? MOST_LISTED - 1 : items.size() - 1;
    String last = cut ? (items.size() - head) + " more" : items.get(head);
    return String.join(", ", items.subList(0, head)) + " " + conjunction + " " + last;
  }
}
