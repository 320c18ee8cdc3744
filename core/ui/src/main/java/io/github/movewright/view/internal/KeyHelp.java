package io.github.movewright.view.internal;

import io.github.movewright.view.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers keys that do the same thing into one line of help, such as "1-9, A-G". */
public final class KeyHelp {
  private static final List<Key> ARROWS = List.of(Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT);

  private KeyHelp() {}

  /** Returns the lines in order, from names of keys to what they do. */
  public static Map<String, String> of(Map<Key, String> helpByKey) {
    Map<String, List<Key>> keysByHelp = new LinkedHashMap<>();
    helpByKey.forEach(
        (key, help) -> keysByHelp.computeIfAbsent(help, first -> new ArrayList<>()).add(key));
    Map<String, String> lines = new LinkedHashMap<>();
    keysByHelp.forEach((help, keys) -> lines.put(named(keys), help));
    return Collections.unmodifiableMap(lines);
  }

  private static String named(List<Key> keys) {
    List<String> names = new ArrayList<>();
    List<Key> rest = new ArrayList<>(keys);
    if (rest.containsAll(ARROWS)) {
      rest.removeAll(ARROWS);
      names.add("Arrows");
    }
    int first = 0;
    while (first < rest.size()) {
      int last = first;
      while (last + 1 < rest.size() && follows(rest.get(last), rest.get(last + 1))) {
        last++;
      }
      boolean isRange = last - first >= 2;
      names.add(isRange ? rest.get(first) + "-" + rest.get(last) : rest.get(first).toString());
      first = isRange ? last + 1 : first + 1;
    }
    return String.join(", ", names);
  }

  private static boolean follows(Key earlier, Key later) {
    String one = earlier.toString();
    String two = later.toString();
    return one.length() == 1 && two.length() == 1 && two.charAt(0) == one.charAt(0) + 1;
  }
}
