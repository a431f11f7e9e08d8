package dev.relnotes.corpus.fault;

import dev.relnotes.corpus.note.Note;
import dev.relnotes.corpus.note.NoteText;
import dev.relnotes.corpus.note.Sentences;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The fix that a known issue names itself, such as a library's patch or a driver. */
public final class NamedFix {
  /** Every form has one of these, and few known issues do. */
  private static final List<String> VERBS = List.of("fix", "resolve", "address", "corrected");

  /** Compiled on first use. */
  private static final class Patterns {
    static final String NUMBER = "\\(?(v?\\d++(?:\\.\\w++)++(?: update \\d)?|r\\d{3})\\b\\)?";
    static final String NAME = "(\\p{L}++ (?:patch|hotfix|driver)(?: release| version)?) ";
    static final List<Pattern> FORMS =
        List.of(
            Pattern.compile(
                "(?i)\\b(?:(?:is|are|was|been) (?:fixed|resolved|addressed|corrected)|fix is available)"
                    + " (?:in|with|by|as of) (?:the |an? )?((?:\\p{L}++ ){1,5}?)"
                    + NUMBER),
            Pattern.compile(
                "(?i)\\b" + NAME + NUMBER + ",? (?:to |that |which )?(?:resolve|fix|address)"));

    /** A fix that is denied, awaited or partial is none. */
    static final Pattern HEDGE =
        Pattern.compile("(?i)\\b(?:not|will|upcoming|future|partly|partially)\\b");
  }

  private NamedFix() {}

  /** As "cuBLAS patch 13.4.1". */
  public static Optional<String> in(Note issue) {
    if (VERBS.stream().noneMatch(issue.text().toLowerCase(Locale.ROOT)::contains)) {
      return Optional.empty();
    }
    return Sentences.of(NoteText.withoutLinks(issue.text()).replace("`", "")).stream()
        .filter(sentence -> !Patterns.HEDGE.matcher(sentence).find())
        .flatMap(
            sentence -> Patterns.FORMS.stream().flatMap(form -> form.matcher(sentence).results()))
        .map(NamedFix::name)
        .findFirst();
  }

  private static String name(MatchResult found) {
    return found.group(1).strip() + " " + found.group(2);
  }
}
