package dev.relnotes.mcp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Cuts a JSON answer into pages. Each page has all of the answer's fields, and a share of its
 * lists' items. The short lists come first, since they sum up the long ones.
 */
final class JsonPager {
  /** In characters. An everyday answer, such as ten hits, fits one page. */
  static final int SIZE = 24_000;

  /** How much stays of a text that no page could hold, such as a log that the answer repeats. */
  private static final int OPENING = 1_000;

  private record ListField(JsonPointer path, JsonNode items, int size) {}

  /** Each level of an answer asks for the sizes of those below it. */
  private final IdentityHashMap<JsonNode, Integer> sizes = new IdentityHashMap<>();

  private JsonPager() {}

  static List<ObjectNode> cut(ObjectNode answer) {
    return new JsonPager().pages(answer);
  }

  private List<ObjectNode> pages(ObjectNode answer) {
    if (sizeOf(answer) <= SIZE) {
      return List.of(answer);
    }
    List<ListField> lists = new ArrayList<>();
    ObjectNode frame = withoutItems(answer, JsonPointer.empty(), lists);
    lists.sort(Comparator.comparingInt(ListField::size));

    List<ObjectNode> pages = new ArrayList<>(List.of(frame.deepCopy()));
    int used = 0;
    for (ListField list : lists) {
      for (JsonNode item : list.items()) {
        for (JsonNode part : isLongGroup(item) ? pages((ObjectNode) item) : List.of(item)) {
          int size = sizeOf(part);
          if (used > 0 && used + size > SIZE) {
            pages.add(frame.deepCopy());
            used = 0;
          }
          ((ArrayNode) pages.get(pages.size() - 1).at(list.path())).add(part);
          used += size;
        }
      }
    }
    return pages;
  }

  /** An item that groups others, as a section does, goes on over pages. A note stays whole. */
  private boolean isLongGroup(JsonNode item) {
    return item.isObject() && !item.has("id") && sizeOf(item) > SIZE;
  }

  private ObjectNode withoutItems(ObjectNode object, JsonPointer path, List<ListField> lists) {
    ObjectNode frame = object.objectNode();
    object.forEachEntry(
        (name, value) -> {
          if (value.isArray()) {
            lists.add(new ListField(path.appendProperty(name), value, sizeOf(value)));
            frame.putArray(name);
          } else if (value instanceof ObjectNode inner && !inner.has("id")) {
            frame.set(name, withoutItems(inner, path.appendProperty(name), lists));
          } else if (value.isString() && value.asString().length() > SIZE) {
            String text = value.asString();
            int end = text.offsetByCodePoints(0, OPENING);
            frame.put(
                name,
                "%s… (%d more characters)".formatted(text.substring(0, end), text.length() - end));
          } else {
            frame.set(name, value);
          }
        });
    return frame;
  }

  /** About its length as JSON, without writing it. */
  private int sizeOf(JsonNode node) {
    if (!node.isContainer()) {
      return node.asString("null").length() + 2;
    }
    // A note's many short lists are measured sooner than looked up.
    Integer known = node.isObject() ? sizes.get(node) : null;
    if (known != null) {
      return known;
    }
    int size = 2;
    for (String name : node.propertyNames()) {
      size += name.length() + 3;
    }
    for (JsonNode child : node) {
      size += sizeOf(child) + 1;
    }
    if (node.isObject()) {
      sizes.put(node, size);
    }
    return size;
  }
}
