package io.github.movewright.puzzles.river;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Items and their conflicts, read from a text such as {@code wolf-goat, goat-cabbage, hay}. */
final class ConflictGraph {
  static final String FERRYMAN = "ferryman";

  private static final int MOST_ITEMS = 1000;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}\\p{N}_ ]{1,60}");

  private final Map<String, Set<String>> foes = new LinkedHashMap<>();

  ConflictGraph(String text) {
    Pattern.compile("[,\\r\\n]")
        .splitAsStream(text)
        .filter(part -> !part.isBlank())
        .forEach(this::add);
    if (foes.isEmpty()) {
      throw new IllegalArgumentException("the graph has no items; write it as wolf-goat, goat-hay");
    }
  }

  List<String> cast() {
    return Stream.concat(Stream.of(FERRYMAN), foes.keySet().stream()).toList();
  }

  /** Returns the conflicts for people to read. */
  String pairs() {
    List<String> pairs = new ArrayList<>();
    foes.forEach((one, others) -> others.forEach(other -> pairs.add(one + " and " + other)));
    return pairs.isEmpty() ? "none" : String.join("; ", pairs);
  }

  boolean conflict(String one, String other) {
    return foes.getOrDefault(one, Set.of()).contains(other);
  }

  private void add(String part) {
    List<String> items = Stream.of(part.split("-", 3)).map(String::strip).toList();
    boolean named = items.stream().allMatch(item -> NAME.matcher(item).matches());
    if (!named || items.size() > 2 || items.stream().distinct().count() < items.size()) {
      throw new IllegalArgumentException(
          "the graph needs an item, or two different ones as in wolf-goat, but has \""
              + part.strip()
              + "\"");
    }
    if (items.contains(FERRYMAN)) {
      throw new IllegalArgumentException("the ferryman is always there, and cannot be an item");
    }
    items.forEach(item -> foes.computeIfAbsent(item, unused -> new LinkedHashSet<>()));
    foes.getOrDefault(items.get(0), Set.of()).addAll(items.subList(1, items.size()));
    if (foes.size() > MOST_ITEMS) {
      throw new IllegalArgumentException("the graph has more than " + MOST_ITEMS + " items");
    }
  }
}
