package dev.relnotes.ingest.extract;

import dev.relnotes.ingest.outline.Block;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the items of one section are worded, against which a sub-list stands out. They are read when
 * it is first asked, since most sections have no sub-list.
 */
final class ListStyle {
  private static final int MOST_IN_ONE_NOTE = 5;

  private final List<Block> section;
  private @Nullable Traits traits;

  private record Traits(Set<String> commonTerms, boolean punctuated) {}

  ListStyle(List<Block> section) {
    this.section = section;
  }

  /** Those that many items hold, as they do their component's name. */
  Set<String> commonTerms() {
    return traits().commonTerms();
  }

  /** Whether its longer items end in a full stop. */
  boolean punctuated() {
    return traits().punctuated();
  }

  private Traits traits() {
    if (traits == null) {
      traits = read(section);
    }
    return traits;
  }

  private static Traits read(List<Block> section) {
    List<ItemForm> items =
        section.stream().filter(Block.Item.class::isInstance).map(ItemForm::of).toList();
    Map<String, Long> counts =
        items.stream()
            .flatMap(item -> item.terms().stream())
            .collect(Collectors.groupingBy(term -> term, Collectors.counting()));
    counts.values().removeIf(count -> count <= Math.max(MOST_IN_ONE_NOTE, items.size() / 4));
    List<ItemForm> sentences =
        items.stream().filter(item -> item.sentence() && !item.announces()).toList();
    return new Traits(
        counts.keySet(),
        2 * sentences.stream().filter(ItemForm::punctuated).count() > sentences.size());
  }
}
