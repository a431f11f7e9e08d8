package dev.relnotes.index.search;

import dev.relnotes.index.analysis.Identifiers;
import dev.relnotes.index.analysis.Stems;
import dev.relnotes.index.analysis.TypedRoutines;
import dev.relnotes.index.lucene.Lexicon;
import dev.relnotes.index.lucene.NoteFields;
import dev.relnotes.index.lucene.NoteIndex;
import dev.relnotes.index.search.RankingWeights.Strength;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the stored notes have of one word: itself, its other spellings, or something close. */
final class WordLookup {
  private static final int MOST_LONGER_NAMES = 24;
  private static final int SHORTEST_PREFIX = 5;
  private static final int SHORTEST_WITH_A_TYPO = 5;
  private static final int SHORTEST_WITH_TWO_TYPOS = 9;
  private static final int LONGEST_TYPED = 80;
  private static final List<String> API_PREFIXES =
      List.of("cu", "nv", "npp", "nccl", "lib", "__", "thrust::");

  private final NoteIndex index;
  private final Lexicon lexicon;

  WordLookup(NoteIndex index) {
    this.index = index;
    this.lexicon = index.lexicon();
  }

  /** Whether the word starts as the names of NVIDIA's functions and files do. */
  static boolean looksLikeApi(String word) {
    String spelling = Identifiers.spelling(word);
    for (String prefix : API_PREFIXES) {
      if (spelling.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** The forms that are the word itself, and none where no note has it. */
  List<ConceptForm> same(String word) throws IOException {
    List<ConceptForm> forms = new ArrayList<>();
    String stem = Stems.of(word);
    if (lexicon.has(NoteFields.TEXT, stem)) {
      forms.add(ConceptForm.near(List.of(stem), 0, 1));
    }
    if (lexicon.has(NoteFields.HEADINGS, stem)) {
      forms.add(ConceptForm.beside(NoteFields.HEADINGS, List.of(stem), Strength.IN_HEADING));
    }
    if (lexicon.has(NoteFields.GLOSS, stem)) {
      forms.add(ConceptForm.beside(NoteFields.GLOSS, List.of(stem), Strength.IN_GLOSS));
    }
    // A flag is no part of a name, and its dash would leave the part's marker as a term by itself.
    if (Character.isLetterOrDigit(word.charAt(0))
        && lexicon.has(NoteFields.TEXT, Stems.of(Identifiers.PART.concat(word)))) {
      forms.add(ConceptForm.within(List.of(word), Strength.AS_A_PART));
    }
    for (String spelling : otherSpellings(word)) {
      if (lexicon.has(NoteFields.SPELLING, spelling)) {
        forms.add(ConceptForm.near(List.of(Stems.of(spelling)), 0, Strength.OTHER_SPELLING));
      }
    }
    return forms;
  }

  /** The notes' own way to write the name: {@code cuMemAlloc} for {@code cuMemAlloc_v2}. */
  Optional<String> otherSpelling(String word) throws IOException {
    for (String spelling : otherSpellings(word)) {
      if (lexicon.has(NoteFields.SPELLING, spelling)) {
        return Optional.of(lexicon.asWritten(spelling));
      }
    }
    return Optional.empty();
  }

  /** A name that differs from the word only in an ending that the stemmer drops. */
  Optional<String> nameWithStemOf(String word) throws IOException {
    String stem = Stems.of(word);
    if (stem.length() < SHORTEST_PREFIX || !lexicon.has(NoteFields.TEXT, stem)) {
      return Optional.empty();
    }
    // The stemmer may have changed the last letter that it kept.
    for (Lexicon.WordCount entry : lexicon.startingWith(stem.substring(0, stem.length() - 1))) {
      if (Stems.of(entry.word()).equals(stem)) {
        return Optional.of(lexicon.asWritten(entry.word())).filter(Identifiers::isCode);
      }
    }
    return Optional.empty();
  }

  private static List<String> otherSpellings(String word) {
    List<String> spellings = new ArrayList<>();
    TypedRoutines.parse(word).ifPresent(name -> spellings.addAll(name.same()));
    if (word.startsWith("-l")) {
      spellings.add("lib".concat(word.substring("-l".length())));
    }
    Identifiers.withoutRevision(word).ifPresent(name -> spellings.add(Identifiers.spelling(name)));
    return spellings;
  }

  /** The longer names that start with the word, and for {@code 12} the versions under it. */
  List<ConceptForm> longer(String word, boolean asked) throws IOException {
    boolean number = Character.isDigit(word.charAt(0));
    boolean name =
        word.length() >= SHORTEST_PREFIX && (Identifiers.isCode(word) || looksLikeApi(word));
    if (!asked && !number && !name) {
      return List.of();
    }
    String prefix = Identifiers.spelling(number && !asked ? word.concat(".") : word);
    List<ConceptForm> forms = new ArrayList<>();
    for (Lexicon.WordCount entry : lexicon.startingWith(prefix)) {
      if (forms.size() < MOST_LONGER_NAMES && !entry.word().equals(prefix)) {
        forms.add(
            ConceptForm.spelled(
                NoteFields.SPELLING,
                entry.word(),
                asked || number ? Strength.OTHER_SPELLING : Strength.LONGER_NAME));
      }
    }
    return forms;
  }

  /** The word's parts in another identifier, or written out as words. */
  static List<ConceptForm> byParts(String word) {
    List<String> stems = ConceptForm.stems(String.join(" ", Identifiers.parts(word)));
    if (!Identifiers.isCode(word)) {
      return stems.size() < 2 ? List.of() : List.of(ConceptForm.near(stems, 0, 1));
    }
    return stems.size() < 2
        ? List.of(ConceptForm.near(stems, 0, Strength.SAME_PARTS))
        : List.of(
            ConceptForm.within(Identifiers.parts(word), Strength.SAME_PARTS),
            ConceptForm.near(stems, 0, Strength.LONGER_NAME));
  }

  /** The same math routine in another number type, where notes have it. */
  List<ConceptForm> otherTypes(String word) throws IOException {
    Optional<TypedRoutines.Name> name = TypedRoutines.parse(word);
    List<ConceptForm> forms = new ArrayList<>();
    for (String sibling : name.isPresent() ? name.get().inAnyType().same() : List.<String>of()) {
      if (lexicon.has(NoteFields.SPELLING, sibling)) {
        forms.add(ConceptForm.spelled(NoteFields.SPELLING, sibling, Strength.SAME_PARTS));
      }
    }
    Optional<String> root = TypedRoutines.rootOfBare(word);
    if (root.isPresent()) {
      same(root.get()).forEach(form -> forms.add(form.weakened(Strength.AS_A_PART)));
    }
    return forms;
  }

  /** The longest start of an API's name that some note is about: cusolverSp of cusolverSpDfoo. */
  Optional<String> family(String word) throws IOException {
    List<String> parts = looksLikeApi(word) ? Identifiers.parts(word) : List.of();
    for (int count = parts.size() - 1; count > 1; count--) {
      String start = String.join("", parts.subList(0, count));
      if (lexicon.has(NoteFields.AFFECTED, start)) {
        return Optional.of(start);
      }
    }
    return Optional.empty();
  }

  /** The names that have the word inside them, as cusparseCscGet has "cscget". */
  List<ConceptForm> around(String word) throws IOException {
    String piece = Identifiers.spelling(word);
    return lexicon.namesWith(piece).stream()
        .filter(name -> startsAtAPart(piece, Identifiers.parts(name)))
        .limit(MOST_LONGER_NAMES)
        .map(
            name ->
                ConceptForm.spelled(
                    NoteFields.SPELLING, Identifiers.spelling(name), Strength.AS_A_PART))
        .toList();
  }

  private static boolean startsAtAPart(String piece, List<String> parts) {
    return IntStream.range(0, parts.size())
        .anyMatch(from -> String.join("", parts.subList(from, parts.size())).startsWith(piece));
  }

  /** Whether the word's parts stand together in a longer identifier. */
  boolean isPartOfAName(String word) throws IOException {
    List<String> parts = Identifiers.parts(word);
    return parts.size() > 1
        && !index.matching(List.of(ConceptForm.within(parts, 1).query())).scanIsEmpty();
  }

  /**
   * What the word is likely a mistyping of, in the notes or the headers. Its digits are taken as
   * meant.
   */
  Optional<String> corrected(String word) throws IOException {
    String spelling = Identifiers.spelling(word);
    if (spelling.length() < SHORTEST_WITH_A_TYPO
        || spelling.length() > LONGEST_TYPED
        || Character.isDigit(spelling.charAt(0))) {
      return Optional.empty();
    }
    for (int edits = 1; edits <= (spelling.length() < SHORTEST_WITH_TWO_TYPOS ? 1 : 2); edits++) {
      List<Lexicon.WordCount> near = new ArrayList<>(lexicon.near(spelling, edits));
      near.sort(Comparator.comparing(entry -> !hasLettersOf(spelling, entry.word())));
      for (Lexicon.WordCount entry : near) {
        if (digits(entry.word()).equals(digits(spelling))
            && !Synonyms.BUILT_IN.isStopWord(entry.word())
            && (!Synonyms.BUILT_IN.isPlain(entry.word()) || hasLettersOf(spelling, entry.word()))) {
          return Optional.of(lexicon.asWritten(entry.word()));
        }
      }
      Optional<String> declared =
          HeaderNames.near(word, edits)
              .filter(name -> digits(name).equals(digits(spelling)))
              .findFirst();
      if (declared.isPresent()) {
        return declared;
      }
    }
    return Optional.empty();
  }

  /** A letter is more often dropped, doubled or swapped than it is a stranger to the word. */
  private static boolean hasLettersOf(String typed, String meant) {
    return typed.chars().allMatch(letter -> meant.indexOf(letter) >= 0);
  }

  private static String digits(String word) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      if (Character.isDigit(word.charAt(i))) {
        digits.append(word.charAt(i));
      }
    }
    return digits.toString();
  }

  /** The form of two neighbours written as one word, where notes have it: "RHEL 7" as RHEL7. */
  Optional<ConceptForm> joined(String first, String second) throws IOException {
    String stem = Stems.of(first.concat(second));
    return Character.isLetter(first.charAt(0))
            && !second.startsWith("-")
            && lexicon.has(NoteFields.TEXT, stem)
        ? Optional.of(ConceptForm.near(List.of(stem), 0, Strength.OTHER_SPELLING))
        : Optional.empty();
  }

  boolean isSpelled(String word) throws IOException {
    return lexicon.has(NoteFields.SPELLING, Identifiers.spelling(word));
  }
}
