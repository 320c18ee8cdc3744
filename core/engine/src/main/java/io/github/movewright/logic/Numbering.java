package io.github.movewright.logic;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A puzzle's spots, or its values, each with its place in the list. */
final class Numbering<T> {
  final List<T> all;
  private final String noun;
  private final Map<T, Integer> numbers;

  Numbering(String noun, List<? extends T> members) {
    this.noun = noun;
    all = List.copyOf(members);
    numbers = new HashMap<>(2 * all.size());
    for (T member : all) {
      if (numbers.put(member, numbers.size()) != null) {
        throw new IllegalArgumentException("the " + noun + " " + member + " is listed twice");
      }
    }
  }

  int size() {
    return all.size();
  }

  T get(int number) {
    return all.get(number);
  }

  /** Returns a member's number, or -1 for anything else. */
  int find(Object member) {
    Integer number = numbers.get(requireNonNull(member, noun));
    return number == null ? -1 : number;
  }

  int of(T member) {
    int number = find(member);
    if (number < 0) {
      throw new IllegalArgumentException(member + " is not one of the puzzle's " + noun + "s");
    }
    return number;
  }

  /** Returns the numbers of a rule's members, which must all differ. */
  int[] of(String rule, List<T> members) {
    int[] found = new int[members.size()];
    long[] seen = new long[(size() + 63) / 64];
    for (int i = 0; i < found.length; i++) {
      int number = find(members.get(i));
      if (number < 0 || (seen[number >>> 6] & (1L << number)) != 0) {
        throw new IllegalArgumentException(
            "the rule \""
                + rule
                + "\" lists "
                + members.get(i)
                + (number < 0 ? ", which is not one of the puzzle's " + noun + "s" : " twice"));
      }
      seen[number >>> 6] |= 1L << number;
      found[i] = number;
    }
    return found;
  }
}
