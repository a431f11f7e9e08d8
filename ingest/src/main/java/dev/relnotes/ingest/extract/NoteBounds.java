package dev.relnotes.ingest.extract;

import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.LineWording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Divides a run of blocks, which no heading or lead-in interrupts, into notes. */
final class NoteBounds {
  private final List<Block> blocks;
  private final List<List<Block>> notes = new ArrayList<>();
  private final int lastItem;

  /** Text and lists of commits take turns, so each list is the evidence for the text above it. */
  private final boolean citesCommits;

  private List<Block> note = new ArrayList<>();

  private NoteBounds(List<Block> blocks) {
    this.blocks = blocks;
    int last = blocks.size() - 1;
    while (last >= 0 && !(blocks.get(last) instanceof Block.Item)) {
      last--;
    }
    lastItem = last;
    citesCommits =
        IntStream.range(1, blocks.size())
                .filter(at -> blocks.get(at - 1) instanceof Block.Paragraph)
                .filter(at -> isCommit(blocks.get(at)))
                .count()
            > 1;
  }

  private static boolean isCommit(Block block) {
    return block instanceof Block.Item && LayoutCue.COMMIT.in(OutlineText.lead(block));
  }

  /** Each note's blocks, in order. */
  static List<List<Block>> of(List<Block> blocks) {
    NoteBounds bounds = new NoteBounds(blocks);
    int next = 0;
    while (next < blocks.size()) {
      next = bounds.take(next);
    }
    return bounds.notes;
  }

  /** Places the block at {@code at} and the items that complete it, and gives the next position. */
  private int take(int at) {
    boolean title = isTitle(at);
    int end = title ? at + 2 : completionEnd(at);
    if (note.isEmpty() || title || startsNote(at, end > at + 1)) {
      note = new ArrayList<>();
      notes.add(note);
    }
    note.addAll(blocks.subList(at, end));
    return end;
  }

  /** A phrase over a list of one sentence is that note's title. */
  private boolean isTitle(int at) {
    if (!(blocks.get(at) instanceof Block.Paragraph line)
        || OutlineText.listEnd(blocks, at + 1) != at + 2) {
      return false;
    }
    return OutlineText.isTitle(line.text())
        && OutlineText.sentences(OutlineText.lead(blocks.get(at + 1))) > 0
        && (at == 0 || !(awaits(blocks.get(at - 1)) || isSentenceRest(at)));
  }

  /** A line that ends in a colon is completed by the list after it. */
  private int completionEnd(int at) {
    Block line = blocks.get(at);
    int end = at + 1;
    if (line instanceof Block.Paragraph && OutlineText.lead(line).endsWith(":")) {
      while (end < blocks.size() && blocks.get(end) instanceof Block.Item && completes(at, end)) {
        end++;
      }
    }
    return end > at + 1 && continuesItem(at) ? subListEnd(at, end) : end;
  }

  /** A paragraph that leans on the item above it was a part of that item, and lost its indent. */
  private boolean continuesItem(int at) {
    return at > 0
        && blocks.get(at - 1) instanceof Block.Item
        && LayoutCue.FOLLOW_ON.in(OutlineText.lead(blocks.get(at)));
  }

  /** The list that such a paragraph announces runs on into the outer list. */
  private int subListEnd(int line, int limit) {
    SubListExtent list =
        new SubListExtent(
            OutlineText.lead(blocks.get(line)),
            (Block.Item) blocks.get(line + 1),
            new ListStyle(blocks.subList(line + 1, limit)));
    int end = line + 2;
    while (end < limit && list.takes((Block.Item) blocks.get(end))) {
      end++;
    }
    return end;
  }

  /** Where a copy lost its nesting, only the wording shows where the outer list goes on. */
  private boolean completes(int line, int item) {
    String text = OutlineText.lead(blocks.get(item));

    boolean names = !OutlineText.isStatement(OutlineText.lead(blocks.get(line + 1)));
    boolean insideList = !note.isEmpty() && note.get(0) instanceof Block.Item;
    return !(names && OutlineText.isStatement(text) && LayoutCue.CHANGE.in(text))
        && !(insideList && LayoutCue.FRESH_START.in(text));
  }

  private boolean startsNote(int at, boolean hasList) {
    Block block = blocks.get(at);
    String text = OutlineText.lead(block);
    if (!(block instanceof Block.Paragraph paragraph)) {
      return block instanceof Block.Item
          && !LayoutCue.REMEDY.in(text)
          && !LayoutCue.BACK_REFERENCE.in(text)
          && !(citesCommits && isCommit(block));
    }
    if (paragraph.afterRule()) {
      return true;
    }
    if (awaits(blocks.get(at - 1))
        || LayoutCue.REMEDY.in(text)
        || LayoutCue.FOLLOW_ON.in(text)
        || isSentenceRest(at)) {
      return false;
    }
    // A paragraph that interrupts a list belongs to the item before it, but lost its indent.
    boolean insideList = note.get(0) instanceof Block.Item && at < lastItem;
    return !insideList || hasList || LayoutCue.FRESH_START.in(text);
  }

  private static boolean awaits(Block before) {
    String line = OutlineText.lead(before);
    return before.children().size() <= 1 && (line.endsWith(":") || LayoutCue.RIDER.in(line));
  }

  /** Names such as cuBLAS and nvcc begin sentences too, so a small letter alone shows nothing. */
  private boolean isSentenceRest(int at) {
    String word = LineWording.firstWord(OutlineText.lead(blocks.get(at)));
    return word.chars().allMatch(Character::isLowerCase)
        && !LineWording.endsSentence(OutlineText.lead(blocks.get(at - 1)));
  }
}
