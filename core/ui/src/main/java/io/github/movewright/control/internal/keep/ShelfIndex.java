package io.github.movewright.control.internal.keep;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The list of all kept matches, one a line. Those of one game or level share a slot, in which Undo
 * leads from each to the one before it. Immutable.
 */
final class ShelfIndex {
  static final ShelfIndex EMPTY = new ShelfIndex(List.of());

  private static final Pattern LINE =
      Pattern.compile("(\\S+) ([0-9a-f]{16}) (BEGUN|UNDER_WAY|FINISHED) ([0-9a-f]{16,32})( \\*)?");

  /** How far a match has got. Only one that is under way holds play that would be missed. */
  enum Phase {
    BEGUN,
    UNDER_WAY,
    FINISHED
  }

  /**
   * One match.
   *
   * @param address the digests of the links to its start, without and with a secret seed
   * @param current whether it is the one that its slot opens with
   */
  record Entry(String slot, String id, Phase phase, String address, boolean current) {
    @Override
    public String toString() {
      return String.join(" ", slot, id, phase.name(), address) + (current ? " *\n" : "\n");
    }

    private Entry aside() {
      return new Entry(slot, id, phase, address, false);
    }
  }

  private final List<Entry> entries;
  private final Map<String, List<Entry>> bySlot;

  private ShelfIndex(List<Entry> entries) {
    this.entries = entries;
    bySlot = entries.stream().collect(Collectors.groupingBy(Entry::slot));
  }

  List<Entry> entries() {
    return entries;
  }

  /** Reads the list. A damaged line costs only its own match. */
  static ShelfIndex parse(String text) {
    return new ShelfIndex(
        text.lines()
            .map(line -> LINE.matcher(line.replace("\ufeff", "").strip()))
            .filter(Matcher::matches)
            .map(
                line ->
                    new Entry(
                        line.group(1),
                        line.group(2),
                        Phase.valueOf(line.group(3)),
                        line.group(4),
                        line.group(5) != null))
            .toList());
  }

  /** Returns a slot's matches, the earliest first. */
  List<Entry> in(String slot) {
    return bySlot.getOrDefault(slot, List.of());
  }

  /** Returns this with a match as its slot's current one: in its place, or else at the end. */
  ShelfIndex with(Entry current) {
    if (in(current.slot).stream().filter(Entry::current).toList().equals(List.of(current))) {
      return this;
    }
    List<Entry> next = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.id.equals(current.id)) {
        next.add(current);
      } else {
        next.add(entry.slot.equals(current.slot) ? entry.aside() : entry);
      }
    }
    if (!next.contains(current)) {
      next.add(current);
    }
    return new ShelfIndex(next);
  }

  /** Returns this with a match at the end, so that Undo leads to it from the next one. */
  ShelfIndex withLast(String id) {
    List<Entry> next = new ArrayList<>(without(id).entries);
    entries.stream().filter(entry -> entry.id.equals(id)).forEach(next::add);
    return new ShelfIndex(next);
  }

  ShelfIndex without(String id) {
    return new ShelfIndex(entries.stream().filter(entry -> !entry.id.equals(id)).toList());
  }

  @Override
  public String toString() {
    return entries.stream().map(Entry::toString).collect(Collectors.joining());
  }
}
