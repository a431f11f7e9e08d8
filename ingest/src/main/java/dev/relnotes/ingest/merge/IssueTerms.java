package dev.relnotes.ingest.merge;

import dev.relnotes.corpus.document.MergeKeys;
import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.vocabulary.Components;
import dev.relnotes.corpus.vocabulary.Symptom;
import dev.relnotes.ingest.merge.NoteWord.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a note says is wrong: its words without its workaround, its logs and the words of any fault
 * report.
 */
final class IssueTerms {
  private static final Pattern RELEASE_NUMBER = Pattern.compile("v?\\d++(?:\\.\\w++)++");
  private static final Pattern FENCED_CODE = Pattern.compile("(?s)```.*?```");

  private static final Pattern TYPE_LETTER =
      Pattern.compile("(?<=[a-z])[SDCZX](?=[a-z]{4,}(?:$|_))");

  /** Symbols that start alike for this long are of one family. */
  private static final int FAMILY_PREFIX = 4;

  private final Note note;
  private final List<NoteWord> words = new ArrayList<>();

  /** How many of the words are the first sentence's, and where its conditions start. */
  private int opening;

  private int conditions = Integer.MAX_VALUE;

  IssueTerms(Note note) {
    this.note = note;
    for (NoteWord word : ComparableText.of(statement(note), note.bugs())) {
      if (!WordList.FUNCTION.has(word) && !WordList.FAULT.has(word) && !isOwnName(word)) {
        words.add(word);
        opening += word.sentence() == 0 ? 1 : 0;
      } else if (word.sentence() == 0 && WordList.CONDITION.has(word)) {
        conditions = Math.min(conditions, words.size());
      }
    }
  }

  /** Whether two notes of one product are alike in all that their terms are read from. */
  static boolean areAlikeIn(Note one, Note other) {
    return one.text().equals(other.text())
        && Objects.equals(one.workaround(), other.workaround())
        && one.component().equals(other.component())
        && one.bugs().equals(other.bugs());
  }

  private static String statement(Note note) {
    String workaround = note.workaround();
    int cut = workaround == null ? -1 : note.text().indexOf(workaround);
    String text = cut > 0 ? note.text().substring(0, cut) : note.text();
    text = text.contains("```") ? FENCED_CODE.matcher(text).replaceAll("") : text;
    return text.contains(" (") ? Acronyms.withoutExpansions(text) : text;
  }

  /** Every note of a product or component may name it, so that tells nothing. */
  private boolean isOwnName(NoteWord word) {
    return word.text().equals(note.component())
        || NoteText.names(note.product(), word.text())
        || (word.text().startsWith(note.component())
            && Components.builtIn().find(word.text()).filter(note.component()::equals).isPresent());
  }

  MergeKeys.Terms hashes() {
    int[] whole = hashes(words);
    return new MergeKeys.Terms(whole, opening == words.size() ? whole : hashes(opening()));
  }

  /** The terms of the first sentence from its first "when", "for" or "on". */
  int[] conditions() {
    return hashes(words.subList(Math.min(conditions, opening), opening));
  }

  private int[] hashes(List<NoteWord> some) {
    List<String> terms = new ArrayList<>(some.size());
    some.forEach(word -> terms.addAll(Terms.of(word, note.component())));
    return TermVector.sortedSet(terms.stream().mapToInt(String::hashCode).toArray(), terms.size());
  }

  private List<NoteWord> opening() {
    return words.subList(0, opening);
  }

  /** Whether both say how the fault shows, and in no way alike, as a hang and a wrong result. */
  boolean differsInSymptom(IssueTerms other) {
    Set<Symptom> own = symptoms();
    Set<Symptom> theirs = other.symptoms();
    return !own.isEmpty() && !theirs.isEmpty() && Collections.disjoint(own, theirs);
  }

  boolean sharesSymptomWith(IssueTerms other) {
    return !Collections.disjoint(symptoms(), other.symptoms());
  }

  private Set<Symptom> symptoms() {
    return words.stream().map(Terms::symptom).filter(Objects::nonNull).collect(Collectors.toSet());
  }

  /** Whether each of the two opens with a name that the other lacks, as Hopper and Ada. */
  boolean contradicts(IssueTerms other) {
    return !namesMissingFrom(other).isEmpty() && !other.namesForeignTo(this).isEmpty();
  }

  /**
   * The missing names, but for one of "A/B" where the issue has the other: this fix covers both.
   */
  List<String> namesForeignTo(IssueTerms issue) {
    Set<String> theirs = issue.spellings();
    String text = note.text().toLowerCase(Locale.ROOT);
    return namesMissingFrom(issue).stream()
        .filter(
            name ->
                theirs.stream()
                    .noneMatch(
                        it ->
                            text.contains(" " + name + "/" + it + " ")
                                || text.contains(" " + it + "/" + name + " ")))
        .toList();
  }

  /**
   * Whether its first sentence has two of the other's names, and a plain word that is no symptom.
   */
  boolean sharesNamesAndAWordWith(IssueTerms other) {
    Set<String> theirs = other.spellings();
    List<NoteWord> shared =
        opening().stream()
            .filter(word -> Terms.symptom(word) == null)
            .filter(word -> theirs.containsAll(Terms.of(word, note.component())))
            .toList();
    long names = shared.stream().filter(word -> word.form() != Form.PLAIN).count();
    return names >= 2 && names < shared.size();
  }

  /** Whether the fix names one of a family of symbols in this issue, and leaves out another. */
  boolean isOnlyPartlyMetBy(IssueTerms fix) {
    return namesMissingFrom(fix).stream()
        .filter(name -> note.symbols().stream().anyMatch(name::equalsIgnoreCase))
        .anyMatch(
            name ->
                fix.note.symbols().stream()
                    .anyMatch(symbol -> symbol.regionMatches(true, 0, name, 0, FAMILY_PREFIX)));
  }

  /** The names in the first sentence that the other note has nowhere, in any spelling. */
  List<String> namesMissingFrom(IssueTerms other) {
    Set<String> own = spellings();
    Set<String> theirs = other.spellings();
    return opening().stream()
        .filter(word -> word.form() != Form.PLAIN && !theirs.contains(word.stem()))
        .filter(word -> !theirs.containsAll(Terms.of(word, note.component())))
        .map(NoteWord::text)
        .filter(
            name ->
                !RELEASE_NUMBER.matcher(name).matches()
                    && !isTypedVariant(name, other)
                    && !isRunTogether(name, own, theirs))
        .toList();
  }

  private Set<String> spellings() {
    Set<String> spellings = new HashSet<>();
    for (NoteWord word : words) {
      spellings.add(word.stem());
      spellings.add(word.text());
      spellings.addAll(Terms.of(word, note.component()));
    }
    return spellings;
  }

  /** Functions that differ in one capital before their verb differ in data type: Dgemm, Zgemm. */
  private boolean isTypedVariant(String name, IssueTerms other) {
    return note.symbols().stream()
        .filter(name::equalsIgnoreCase)
        .map(IssueTerms::untyped)
        .anyMatch(
            own -> other.note.symbols().stream().map(IssueTerms::untyped).anyMatch(own::equals));
  }

  private static String untyped(String symbol) {
    return TYPE_LETTER.matcher(symbol).replaceFirst("");
  }

  /** Two code spans side by side lose the space between them in a copy as plain text. */
  private boolean isRunTogether(String name, Set<String> own, Set<String> theirs) {
    return theirs.stream()
            .anyMatch(
                first ->
                    name.startsWith(first)
                        && theirs.contains(name.substring(first.length()))
                        && first.length() > FAMILY_PREFIX)
        || own.stream()
            .anyMatch(
                other ->
                    other.length() > FAMILY_PREFIX
                        && (theirs.contains(name + other) || theirs.contains(other + name)));
  }
}
