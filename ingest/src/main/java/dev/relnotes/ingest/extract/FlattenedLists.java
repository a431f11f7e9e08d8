package dev.relnotes.ingest.extract;

import dev.relnotes.ingest.outline.Block;
import dev.relnotes.ingest.outline.LineWording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puts sub-lists and follow-on paragraphs back into their items, where a copy has flattened them.
 */
final class FlattenedLists {
  /** With fewer items, a document may simply have had no use for a sub-list. */
  private static final int FEWEST_ITEMS = 20;

  private static final int DEEPEST = 4;
  private static final int LOOK_AHEAD = 8;
  private static final List<LayoutCue> NOT_FOLLOWING =
      List.of(
          LayoutCue.LEAD_IN,
          LayoutCue.BOILERPLATE,
          LayoutCue.LEGAL_TEXT,
          LayoutCue.NUMBERED_FOOTNOTE,
          LayoutCue.INVENTORY);
  private static final int MOST_LABEL_WORDS = 4;

  private final ReleaseTitles titles;
  private final boolean unnested;
  private final boolean flattened;

  /** Lines that end in a colon have lost their bullets too, as on download sites. */
  private final boolean unbulletedOpeners;

  /**
   * An item that ends in a colon has lost its list in any document. All else is mended only where
   * no item has a sub-list, and some such items show that this is the copy's doing.
   */
  FlattenedLists(List<Block> document, ReleaseTitles titles) {
    this.titles = titles;
    List<Block> items = items(document).toList();
    long nested =
        items.stream().filter(item -> items(item.children()).findAny().isPresent()).count();
    long bereft = items.stream().filter(FlattenedLists::hasLostItsList).count();
    flattened = bereft > nested;
    unnested = flattened || (nested == 0 && items.size() >= FEWEST_ITEMS);
    unbulletedOpeners =
        unnested
            && items.stream().map(OutlineText::lead).noneMatch(line -> line.endsWith(":"))
            && items.stream().noneMatch(item -> ((Block.Item) item).restartsList());
  }

  private static Stream<Block> items(List<Block> blocks) {
    return blocks.stream()
        .flatMap(block -> block instanceof Block.Item ? Stream.of(block) : items(block.children()));
  }

  private static boolean hasLostItsList(Block item) {
    String line = OutlineText.lead(item);
    return item.children().size() == 1 && (line.endsWith(":") || OutlineText.isKind(line));
  }

  List<Block> nest(List<Block> blocks) {
    Deque<Block> rest = new ArrayDeque<>(blocks);
    boolean mended = unnested || blocks.stream().anyMatch(FlattenedLists::hasLostItsList);
    ListStyle style = new ListStyle(mended ? blocks : List.of());
    List<Block> nested = new ArrayList<>();
    while (!rest.isEmpty()) {
      Block block = rest.pop();
      if (block instanceof Block.Section section) {
        nested.add(new Block.Section(section.title(), nest(section.children()), block.place()));
      } else if (block instanceof Block.Item item) {
        nested.add(
            isSubjectLabel(item, rest)
                ? new Block.Paragraph(OutlineText.lead(item), true, item.place())
                : withItsParts(item, rest, style, 0));
      } else if (unbulletedOpeners && opensNote(block, rest)) {
        nested.add(
            withItsParts(new Block.Item("-", List.of(block), block.place()), rest, style, 0));
      } else {
        nested.add(block);
      }
    }
    return nested;
  }

  /** A component's name or a bold line among the items stood over those after it. */
  private boolean isSubjectLabel(Block.Item item, Deque<Block> rest) {
    return flattened
        && item.children().size() == 1
        && item.children().get(0) instanceof Block.Paragraph line
        && (OutlineText.isComponent(line.text()) || LayoutCue.SUBJECT_LABEL.in(line.text()))
        && rest.peek() instanceof Block.Item next
        && OutlineText.isStatement(OutlineText.lead(next));
  }

  /** A paragraph that a list completes was an item too, and the list goes on with its siblings. */
  private boolean opensNote(Block block, Deque<Block> rest) {
    String line = OutlineText.lead(block);
    return line.endsWith(":")
        && rest.peek() instanceof Block.Item
        && !isLabel(block)
        && !LayoutCue.FOLLOW_ON.in(line)
        && !LeadIns.announces(line, rest.stream().takeWhile(Block.Item.class::isInstance).toList());
  }

  private Block.Item withItsParts(Block.Item item, Deque<Block> rest, ListStyle style, int depth) {
    String lead = OutlineText.lead(item);
    if (item.children().isEmpty()
        || depth > DEEPEST
        || LayoutCue.BOILERPLATE.in(lead)
        || (OutlineText.isKind(lead) && !LayoutCue.UNFINISHED.in(lead))) {
      return item;
    }
    List<Block> parts = new ArrayList<>(item.children());
    while (!rest.isEmpty()) {
      Block last = parts.get(parts.size() - 1);
      if (rest.peek() instanceof Block.Item next && leadsInto(last, next)) {
        SubListExtent list = new SubListExtent(OutlineText.lead(last), next, style);
        do {
          parts.add(withItsParts((Block.Item) rest.pop(), rest, style, depth + 1));
        } while (rest.peek() instanceof Block.Item more && list.takes(more));
      } else if (flattened && !unbulletedOpeners && depth == 0 && followsOn(last, rest)) {
        parts.add(rest.pop());
      } else {
        break;
      }
    }
    return new Block.Item(item.marker(), parts, item.place());
  }

  private boolean leadsInto(Block last, Block.Item next) {
    String line = OutlineText.lead(last);
    if (!(last instanceof Block.Paragraph) || OutlineText.isKind(OutlineText.lead(next))) {
      return false;
    }
    if (line.endsWith(":") || (flattened && next.restartsList())) {
      return true;
    }
    if (!unnested || line.contains(": ")) {
      return false;
    }
    ItemForm item = ItemForm.of(next);
    boolean name = flattened && item.named() && OutlineText.words(item.text()) == 1;
    return !item.sentence()
        && (LayoutCue.LIST_AHEAD.in(line) || (name && OutlineText.isStatement(line)));
  }

  /** Running text inside a list is an item's. After the list, it may be the section's own. */
  private boolean followsOn(Block last, Deque<Block> rest) {
    Block block = rest.element();
    String line = OutlineText.lead(block);
    if (block instanceof Block.Item
        || block instanceof Block.Section
        || isLabel(block)
        || titlesNextItem(last, rest)
        || NOT_FOLLOWING.stream().anyMatch(cue -> cue.in(line))) {
      return false;
    }
    return !(block instanceof Block.Paragraph)
        || !LineWording.endsSentence(OutlineText.lead(last))
        || LayoutCue.FOLLOW_ON.in(line)
        || LayoutCue.POINTER.in(line)
        || rest.stream().limit(LOOK_AHEAD).anyMatch(Block.Item.class::isInstance);
  }

  private static boolean titlesNextItem(Block last, Deque<Block> rest) {
    return rest.element() instanceof Block.Paragraph line
        && LineWording.endsSentence(OutlineText.lead(last))
        && OutlineText.isTitle(line.text())
        && rest.stream().skip(1).limit(1).anyMatch(Block.Item.class::isInstance);
  }

  private boolean isLabel(Block block) {
    if (!(block instanceof Block.Paragraph line)
        || LayoutCue.RIDER.in(line.text())
        || LayoutCue.UNFINISHED.in(line.text())) {
      return false;
    }
    String text = line.text();
    return OutlineText.isKind(text)
        || OutlineText.isComponent(text)
        || titles.read(OutlineText.bare(text)).isPresent()
        || (!OutlineText.isStatement(text)
            && !text.endsWith(".")
            && !text.startsWith("[")
            && (line.strong() || OutlineText.words(text) <= MOST_LABEL_WORDS));
  }
}
