package dev.relnotes.ingest.extract;

import dev.relnotes.corpus.note.Sentences;
import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.LineWording;
import dev.relnotes.ingest.outline.NumberedTitle;
import dev.relnotes.ingest.outline.OmittedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes out the text that states no change, and keeps the reason for each piece. */
final class NoiseFilter {
  static final String LEGAL = "legal notice";

  private static final String POINTER = "only points elsewhere";
  private static final String VERSIONS = "a list of software versions";
  private static final int MOST_PREAMBLE_SENTENCES = 3;

  private final List<OmittedText> omissions;

  /** Adds what it takes out to these omissions. */
  NoiseFilter(List<OmittedText> omissions) {
    this.omissions = omissions;
  }

  /** Takes out the sections and lines that are noise wherever they stand. */
  List<Block> removeFrom(List<Block> blocks) {
    return removeFrom(blocks, false);
  }

  private List<Block> removeFrom(List<Block> blocks, boolean underKind) {
    List<Block> kept = new ArrayList<>();
    for (Block block : blocks) {
      Optional<String> reason =
          block instanceof Block.Section it
              ? ofSection(it)
                  .or(() -> when(!underKind && blocks.size() > 1 && isTask(it), "instructions"))
              : ofLine(block);
      if (reason.isPresent()) {
        omit(List.of(block), reason.get());
      } else if (block instanceof Block.Section section) {
        boolean kind = underKind || OutlineText.isKind(section.title());
        kept.add(
            new Block.Section(
                section.title(), removeFrom(section.children(), kind), block.place()));
      } else {
        kept.add(block);
      }
    }
    return kept;
  }

  /** Takes out what is noise only when it stands alone, and would else be a part of a note. */
  List<NotePassage> removeFromPassages(List<NotePassage> passages) {
    List<NotePassage> kept = new ArrayList<>();
    int opening =
        (int)
            passages.stream()
                .takeWhile(it -> !it.path().hasKind() && it.path().release() == null)
                .count();
    for (int at = 0; at < passages.size(); at++) {
      NotePassage passage = passages.get(at);
      boolean menu = at < opening && opening < passages.size() && isMenu(passage);
      ofPassage(passage)
          .or(() -> when(menu, "navigation"))
          .ifPresentOrElse(it -> omit(passage.blocks(), it), () -> kept.add(passage));
    }
    return kept;
  }

  /**
   * The paragraphs above a changelog's first heading are of no release, least of all the newest.
   */
  List<NotePassage> removeIntroduction(List<NotePassage> passages) {
    List<NotePassage> opening =
        passages.stream()
            .takeWhile(
                it ->
                    it.path().headings().isEmpty() && it.blocks().get(0) instanceof Block.Paragraph)
            .toList();
    opening.forEach(it -> omit(it.blocks(), "about the document"));
    return passages.subList(opening.size(), passages.size());
  }

  private void omit(List<Block> blocks, String reason) {
    omissions.add(new OmittedText(OutlineText.all(blocks), reason, blocks.get(0).place()));
  }

  private static Optional<String> ofSection(Block.Section section) {
    String title = section.title();
    if (LayoutCue.LEGAL_HEADING.in(title) && lines(section).anyMatch(LayoutCue.LEGAL_TEXT::in)) {
      return Optional.of(LEGAL);
    }
    if (LayoutCue.CONTENTS_HEADING.in(title)) {
      return Optional.of("contents");
    }
    if (LayoutCue.UNRELEASED.in(title)) {
      return Optional.of("in no release yet");
    }
    if (LayoutCue.VERSIONS_HEADING.in(title)
        && lines(section).noneMatch(NoiseFilter::reportsChange)) {
      return Optional.of(VERSIONS);
    }
    boolean aside =
        LayoutCue.ASIDE_HEADING.in(title) && lines(section).noneMatch(NoiseFilter::reportsChange);
    return when(aside || LayoutCue.APPENDIX_HEADING.in(title), "states no change");
  }

  /** Steps mention a change in passing, while a section of changes has one in most lines. */
  private static boolean isTask(Block.Section section) {
    return LayoutCue.TASK_HEADING.in(section.title())
        && lines(section).noneMatch(OutlineText::isKind)
        && 4 * lines(section).filter(NoiseFilter::reportsChange).count() <= lines(section).count();
  }

  private static Optional<String> ofLine(Block block) {
    String text = OutlineText.lead(block);
    if (text.isEmpty() || block.children().size() > 1) {
      return Optional.empty();
    }
    if (LayoutCue.NOTHING.in(text) || text.chars().noneMatch(Character::isLetterOrDigit)) {
      return Optional.of("says that there is nothing to note");
    }
    if (LayoutCue.BOILERPLATE.in(text)) {
      return Optional.of("boilerplate");
    }
    if (block instanceof Block.Paragraph
        && LayoutCue.NUMBERED_FOOTNOTE.in(text)
        && !LayoutCue.CHANGE.in(text)) {
      return Optional.of("footnote of a table");
    }
    if (LayoutCue.COMPARISON_LINK.in(text)
        || (LayoutCue.COMMIT.in(text) && OutlineText.words(text) == 1)) {
      return Optional.of(POINTER);
    }
    if (block instanceof Block.Item) {
      return when(LayoutCue.LEGAL_TEXT.in(text) && !LayoutCue.CHANGE.in(text), LEGAL)
          .or(
              () ->
                  when(
                      !LineWording.endsSentence(text) && LayoutCue.SITE_TEXT.in(text),
                      "navigation"));
    }
    boolean preamble =
        LayoutCue.PREAMBLE.in(text) && OutlineText.sentences(text) <= MOST_PREAMBLE_SENTENCES;
    return when(LayoutCue.LEGAL_TEXT.in(text) || LayoutCue.LEGAL_HEADING.in(text), LEGAL)
        .or(() -> when(LayoutCue.SITE_TEXT.in(text), "navigation"))
        .or(() -> when(preamble, "about the document"));
  }

  private static Optional<String> ofPassage(NotePassage passage) {
    String lead = OutlineText.lead(passage.blocks().get(0));

    if (LayoutCue.POINTER.in(lead)
        && OutlineText.sentences(OutlineText.plain(lead))
            <= (passage.path().hasKind() || LayoutCue.CHANGE.in(lead) ? 1 : 2)
        && OutlineText.lines(passage.blocks()).stream().skip(1).noneMatch(LayoutCue.CHANGE::in)) {
      return Optional.of(POINTER);
    }
    if (LayoutCue.INVENTORY.in(lead)
        && passage.blocks().stream().anyMatch(block -> block instanceof Block.Item)) {
      return Optional.of(VERSIONS);
    }
    if (passage.blocks().size() > 1) {
      return Optional.empty();
    }
    boolean stray =
        passage.blocks().get(0) instanceof Block.Paragraph
            && !passage.path().hasKind()
            && !LineWording.endsSentence(lead)
            && !OutlineText.isStatement(OutlineText.plain(lead));

    return when(LayoutCue.FOOTNOTE.in(lead), "footnote of a table")
        .or(() -> when(isBareLeadIn(passage), "announces a list"))
        .or(() -> when(DateLines.isDate(lead), "the release's date"))
        .or(
            () ->
                when(
                    stray || LayoutCue.RIDER.in(OutlineText.all(passage.blocks())),
                    "a line that states nothing"));
  }

  /** One sentence that promises a list, which a heading or a lost bullet has parted from it. */
  private static boolean isBareLeadIn(NotePassage passage) {
    List<String> lines = OutlineText.lines(passage.blocks());
    String line = lines.get(0);
    return lines.size() == 1
        && !line.contains(": ")
        && (line.endsWith(":") || LayoutCue.LEAD_IN.in(line))
        && Sentences.of(line).size() == 1
        && (LayoutCue.LIST_AHEAD.in(line) || (line.endsWith(":") && LayoutCue.LEAD_IN.in(line)));
  }

  /** Above a document's notes, lines that say nothing and name no version are a site's menu. */
  private static boolean isMenu(NotePassage passage) {
    List<String> lines = OutlineText.lines(passage.blocks());
    return lines.stream().anyMatch(LayoutCue.SITE_TEXT::in)
        || lines.stream()
            .map(line -> NumberedTitle.of(OutlineText.plain(line)).words())
            .noneMatch(
                line ->
                    OutlineText.isStatement(line)
                        || LineWording.endsSentence(line)
                        || line.chars().anyMatch(Character::isDigit));
  }

  private static boolean reportsChange(String line) {
    return OutlineText.isKind(line) || (LayoutCue.CHANGE.in(line) && !LayoutCue.PREAMBLE.in(line));
  }

  private static Stream<String> lines(Block.Section section) {
    return OutlineText.lines(section.children()).stream();
  }

  private static Optional<String> when(boolean holds, String reason) {
    return holds ? Optional.of(reason) : Optional.empty();
  }
}
