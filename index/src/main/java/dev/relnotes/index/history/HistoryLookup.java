package dev.relnotes.index.history;

import dev.relnotes.corpus.api.ApiName;
import dev.relnotes.corpus.base.NearestValues;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.message.Message;
import dev.relnotes.corpus.message.Suggestion;
import dev.relnotes.index.history.History.Event;
import dev.relnotes.index.issues.Gaps;
import dev.relnotes.index.issues.Plural;
import dev.relnotes.index.names.BugTerm;
import dev.relnotes.index.names.GpuTerm;
import dev.relnotes.index.names.NameHistory;
import dev.relnotes.index.names.NameTerm;
import dev.relnotes.index.names.TermLookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers what the notes, the headers and the compatibility facts say of one term. */
final class HistoryLookup {
  private static final int OTHERS_SHOWN = 4;

  private final Corpus corpus;
  private final NameTerm term;
  private final Selection selection;
  private final List<Holdings> searched;

  HistoryLookup(Corpus corpus, NameTerm term, Selection selection) {
    this.corpus = corpus;
    this.term = term;
    this.selection = selection;
    searched = corpus.products().stream().filter(selection::searches).toList();
  }

  History answer() {
    TermLookup found = TermLookup.of(corpus, term, selection);
    NameHistory name = found.history();
    List<TermTimeline> timelines =
        found.mentions().stream()
            .map(it -> TermTimeline.of(it, corpus.history(it.product().product())))
            .toList();
    timelines = term instanceof BugTerm ? BugHeadline.originFirst(timelines) : timelines;
    String advice =
        HistoryHeadline.advice(
            name.replacements(),
            found.mentions().isEmpty() ? List.of() : found.mentions().get(0).replaced());
    Optional<ApiName> subject = Optional.ofNullable(name.entry());
    Optional<LifeSummary> verdict =
        subject.isEmpty()
            ? verdict(name, timelines, advice)
            : Optional.of(HeaderHeadline.of(subject.get(), name, advice));
    List<Event> all = timelines.stream().flatMap(timeline -> timeline.events().stream()).toList();
    List<Event> events = all.stream().filter(event -> selection.test(event.note())).toList();
    List<Message> notices = new ArrayList<>();
    (verdict.isEmpty() ? nearNames() : others(found.otherEntries(), subject).map(Message::of))
        .ifPresent(notices::add);
    if (events.size() < all.size()) {
      notices.add(
          Message.of(
              "The filters hide "
                  + (all.size() - events.size())
                  + " of "
                  + Plural.of(all.size(), "note")
                  + "."));
    }
    selection.undatedNotice(all.stream().map(Event::note)).ifPresent(notices::add);
    Stream.concat(timelines.stream().map(TermTimeline::product), searched.stream())
        .findFirst()
        .flatMap(Gaps::overall)
        .ifPresent(notices::add);
    return new History(
        term.name(),
        verdict.map(LifeSummary::text).orElse("No stored note names " + term.name() + "."),
        verdict.isPresent(),
        name.replacements(),
        notices,
        events,
        subject.stream()
            .flatMap(it -> it.events().stream().map(event -> HeaderEvent.of(it, event)))
            .toList(),
        verdict.map(LifeSummary::turns).orElse(List.of()));
  }

  /** Names the entries that the verdict is not about, so that the user can ask for one of them. */
  private static Optional<String> others(List<ApiName> others, Optional<ApiName> subject) {

    if (others.isEmpty()) {
      return Optional.empty();
    }
    List<String> shown =
        others.stream()
            .limit(OTHERS_SHOWN)
            .map(
                name ->
                    name.name()
                        + name.removal()
                            .map(gone -> " (" + gone.words(name.productName()) + ")")
                            .orElse(""))
            .toList();
    int more = others.size() - shown.size();
    return Optional.of(
        (subject.isPresent() ? "The headers also have " : "The headers have ")
            + String.join(", ", shown)
            + (more > 0 ? " and " + more + " more." : "."));
  }

  private Optional<LifeSummary> verdict(
      NameHistory name, List<TermTimeline> timelines, String advice) {
    if (term instanceof GpuTerm gpu && searched.stream().anyMatch(HistoryLookup::isToolkit)) {
      Optional<LifeSummary> support =
          GpuSupportHistory.verdict(gpu, corpus, name.deprecationInToolkit());
      if (support.isPresent()) {
        return support;
      }
    }
    if (timelines.isEmpty() && name.events().isEmpty()) {
      return Optional.empty();
    }
    boolean bug =
        term instanceof BugTerm
            || timelines.stream()
                .limit(1)
                .flatMap(it -> it.events().stream())
                .anyMatch(event -> term.isAmong(event.note().bugs()));
    return Optional.of(
        bug
            ? new LifeSummary(BugHeadline.of(term.name(), timelines), List.of())
            : HistoryHeadline.of(
                corpus,
                term,
                name,
                timelines.isEmpty() ? List.of() : timelines.get(0).events(),
                advice));
  }

  private static boolean isToolkit(Holdings holdings) {
    return holdings.product().equals(Corpus.DEFAULT_PRODUCT);
  }

  /** Symbols that hold the term, or that are as long and start or end as it does. */
  private Optional<Message> nearNames() {
    String wanted = term.name().toLowerCase(Locale.ROOT);
    int half = (wanted.length() + 1) / 2;
    List<String> near =
        corpus.histories(selection).stream()
            .flatMap(history -> history.notes().stream())
            .flatMap(note -> note.symbols().stream())
            .distinct()
            .filter(
                symbol -> {
                  String lower = symbol.toLowerCase(Locale.ROOT);
                  return lower.contains(wanted)
                      || (Math.abs(lower.length() - wanted.length()) <= 2
                          && (lower.startsWith(wanted.substring(0, half))
                              || lower.endsWith(wanted.substring(wanted.length() - half))));
                })
            .toList();
    return near.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "Nearest names: %s.",
                Suggestion.each(term.name(), NearestValues.to(wanted, near, 3), ", ")));
  }
}
