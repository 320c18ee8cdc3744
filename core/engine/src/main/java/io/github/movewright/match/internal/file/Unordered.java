package io.github.movewright.match.internal.file;

import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Forms of a value's text that do not depend on the order in which a set or a map prints. */
public final class Unordered {
  private static final int DEEPEST = 20;

  private Unordered() {}

  /**
   * Returns a text for a value in which lists keep their order and sets have none. Of a class that
   * cannot be opened, whatever stands in brackets may be a set.
   */
  public static String textOf(@Nullable Object value) {
    return textOf(value, DEEPEST);
  }

  private static String textOf(@Nullable Object value, int depth) {
    String text = DeepValues.text(value);
    if (value == null || !DeepValues.mayHoldASet(value)) {
      return text;
    }
    if (depth == 0 || !DeepValues.comparesByParts(value)) {
      return items(text);
    }
    List<String> parts = new ArrayList<>();
    DeepValues.partsOf(value).forEach(part -> parts.add(textOf(part, depth - 1)));
    if (value instanceof Set || value instanceof Map) {
      Collections.sort(parts);
    }
    // A record's own text has its name, and may tell more than its parts do.
    return (value instanceof Record ? atoms(text) : "") + parts;
  }

  /** Returns the text with the items between each pair of brackets sorted. */
  static String items(String text) {
    return sorted(text, new ArrayList<>());
  }

  /** Returns each pair of brackets in the text, with only the pairs inside it sorted. */
  static List<String> groups(String text) {
    List<String> groups = new ArrayList<>();
    sorted(text, groups);
    return groups;
  }

  /** Returns the text's words sorted, for a set that was printed without brackets. */
  static String words(String text) {
    return sortedParts(text, ",?[\\s;+&|/\\[\\]{}()]+");
  }

  /** Does as {@link #words}, but also parts those such as {@code 1,2} and {@code a-b}. */
  static String atoms(String text) {
    return sortedParts(text, "[\\s,;:+&|/\\[\\]{}()-]+");
  }

  private static String sortedParts(String text, String separator) {
    String[] parts = text.split(separator, -1);
    Arrays.sort(parts);
    return String.join(" ", parts);
  }

  private static String sorted(String text, List<String> groups) {
    Deque<StringBuilder> outer = new ArrayDeque<>();
    StringBuilder inner = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c == '[' || c == '{') && outer.size() < DEEPEST) {
        outer.push(inner);
        inner = new StringBuilder();
      } else if ((c == ']' || c == '}') && !outer.isEmpty()) {
        groups.add(inner.toString());
        List<String> items = Arrays.asList(inner.toString().split(", ", -1));
        Collections.sort(items);
        // Joined without the space, so that the brackets around these take them for one item.
        inner = outer.pop().append('[').append(String.join(",", items)).append(']');
      } else {
        inner.append(c);
      }
    }
    while (!outer.isEmpty()) {
      inner = outer.pop().append('[').append(inner);
    }
    return inner.toString();
  }
}
