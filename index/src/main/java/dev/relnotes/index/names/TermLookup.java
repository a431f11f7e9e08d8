package dev.relnotes.index.names;

import dev.relnotes.corpus.api.ApiName;
import dev.relnotes.corpus.api.ApiSort;
import dev.relnotes.corpus.api.ApiTable;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.Holdings;
import dev.relnotes.corpus.holdings.Selection;
import dev.relnotes.corpus.vocabulary.Components;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a typed term means, and all that is known of it.
 *
 * @param mentions by product; the one that says the most of the term's life comes first
 * @param history without events where nothing dates the term
 * @param otherEntries those of the API table that it may also mean, the likeliest first
 */
public record TermLookup(
    List<TermMentions> mentions, NameHistory history, List<ApiName> otherEntries) {
  private static final Comparator<TermMentions> FULLEST_FIRST =
      Comparator.comparing((TermMentions it) -> !it.hasTurningPoint())
          .thenComparing(it -> !it.product().product().equals(Corpus.DEFAULT_PRODUCT))
          .thenComparingInt(it -> -it.statements().size());

  /** Of the selection, only the products count. */
  public static TermLookup of(Corpus corpus, NameTerm term, Selection selection) {
    List<TermMentions> mentions = mentions(corpus, term, selection);
    List<ApiName> entries = entries(term, selection, mentions);
    if (!entries.isEmpty() && isSurelyTheFirst(entries, mentions)) {
      ApiName entry = entries.get(0);
      // Notes name a member without its structure. Only one that went is surely the same member.
      LiteralTerm member =
          new LiteralTerm(entry.name().substring(entry.name().lastIndexOf('.') + 1));
      if (mentions.isEmpty()
          && entry.sort() == ApiSort.MEMBER
          && entry.removal().isPresent()
          && member.isCode()) {
        mentions = mentions(corpus, member, selection);
      }
      NameHistories names = new NameHistories(corpus);
      return new TermLookup(
          withGroups(mentions, names, entry, selection),
          names.of(entry),
          entries.subList(1, entries.size()));
    }
    boolean ofFamily = NameFamily.of(term.name()).isPresent();
    List<TermMentions> dating =
        mentions.stream()
            .filter(it -> !ofFamily || it.product().product().equals(Corpus.DEFAULT_PRODUCT))
            .limit(1)
            .toList();
    return new TermLookup(mentions, EventReconciler.history(term.name(), null, dating), entries);
  }

  /** Adds the notes that withdraw the entry without naming it. */
  private static List<TermMentions> withGroups(
      List<TermMentions> mentions, NameHistories names, ApiName entry, Selection selection) {
    List<TermMentions> all = new ArrayList<>(mentions);
    for (Holdings product : names.products(entry.library())) {
      List<TermStatement> ofGroups = names.ofGroups(entry, product);
      if (!ofGroups.isEmpty() && selection.includes(product.product())) {
        Predicate<TermMentions> own = it -> it.product().product().equals(product.product());
        Map<String, TermStatement> byNote = new LinkedHashMap<>();
        Stream.concat(
                mentions.stream().filter(own).flatMap(it -> it.statements().stream()),
                ofGroups.stream())
            .forEach(it -> byNote.putIfAbsent(it.note().id(), it));
        all.removeIf(own);
        all.add(TermMentions.of(product, byNote.values().stream()));
      }
    }
    all.sort(FULLEST_FIRST);
    return all;
  }

  private static List<TermMentions> mentions(Corpus corpus, NameTerm term, Selection selection) {
    return corpus.histories(selection).stream()
        .map(
            history ->
                TermMentions.of(
                    history.holdings(),
                    history.notes().stream()
                        .flatMap(note -> TermStatement.of(term, note).stream())))
        .filter(it -> !it.statements().isEmpty())
        .sorted(FULLEST_FIRST)
        .toList();
  }

  /**
   * The likeliest first. An ordinary word that notes use, such as "stream", means no structure's
   * member, and the name of a library means its file only where that has gone.
   */
  private static List<ApiName> entries(
      NameTerm term, Selection selection, List<TermMentions> mentions) {
    NameTerm typed = term instanceof ToolTerm tool ? tool.spellings().get(0) : term;
    if (!(typed instanceof LiteralTerm literal) || literal.name().contains(" ")) {
      return List.of();
    }
    boolean withdrawn = mentions.stream().anyMatch(TermMentions::withdraws);
    boolean component =
        Components.builtIn().find(term.name()).isPresent() && !term.name().startsWith("lib");
    boolean meant = mentions.isEmpty() || (literal.isCode() && !component);
    return ApiTable.builtIn().find(term.name()).stream()
        .filter(name -> selection.includes(name.product()) || selection.includes(name.library()))
        .filter(
            name ->
                meant
                    || name.name().equalsIgnoreCase(term.name())
                    || (name.sort() == ApiSort.LIBRARY && name.removal().isPresent()))
        .sorted(
            Comparator.comparing((ApiName name) -> withdrawn && name.removal().isEmpty())
                .thenComparing(name -> !name.name().endsWith(term.name()))
                .thenComparing(name -> !name.library().equals("runtime"))
                .thenComparing(name -> name.removal().isPresent())
                .thenComparing(ApiName::name))
        .toList();
  }

  /**
   * Where notes name a member that several structures have, they may mean any, unless they withdraw
   * it and the likeliest has gone.
   */
  private static boolean isSurelyTheFirst(List<ApiName> entries, List<TermMentions> mentions) {
    ApiName first = entries.get(0);
    return entries.size() == 1
        || mentions.isEmpty()
        || first.library().equals("runtime")
        || (first.removal().isPresent() && mentions.stream().anyMatch(TermMentions::withdraws));
  }
}
