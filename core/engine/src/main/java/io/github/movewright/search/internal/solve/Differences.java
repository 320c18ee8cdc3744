package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts pairs of states by how they differ, and learns which differences come from a symmetry. It
 * sees a state as the hashes of its parts, and a difference as what lies between those.
 */
final class Differences {
  /** The sort of mirror images, and of states in which no difference shows. */
  static final int SYMMETRY = 0;

  private static final int DEEPEST = 4;
  private static final int MOST_PARTS = 64;
  private static final int MOST_GAPS_TOLD_APART = 64;

  // A test that points to a symmetry adds three points, and any other takes one away. So a part
  // counts as symmetric once well over a quarter of its tests point that way.
  private static final int POINTS_FOR_A_SIGN = 3;
  private static final int POINTS_FOR_SYMMETRY = 16;

  private final List<Part> parts = new ArrayList<>();

  private static final class Part {
    final Set<Integer> gaps = new HashSet<>();
    int points;

    boolean isSymmetric() {
      return points >= POINTS_FOR_SYMMETRY;
    }

    // A count of moves makes ever new gaps, and then only odd and even ones are told apart.
    int sortOf(int gap) {
      if (gaps.size() > MOST_GAPS_TOLD_APART) {
        return Integer.MIN_VALUE | (gap & 1);
      }
      gaps.add(gap);
      return gap;
    }
  }

  /** Returns the hashes of a list's elements, or of the components of nested records. */
  static int[] hashesOf(Object state) {
    List<@Nullable Object> leaves = new ArrayList<>();
    for (Object part : state instanceof List<?> list ? list : List.of(state)) {
      open(part, DEEPEST, leaves);
    }
    int[] hashes = new int[Math.min(leaves.size(), MOST_PARTS)];
    for (int index = 0; index < leaves.size(); index++) {
      hashes[index % MOST_PARTS] = 31 * hashes[index % MOST_PARTS] + hashOf(leaves.get(index));
    }
    return hashes;
  }

  /** Returns a number that pairs share if they differ alike. */
  int sortOf(int[] one, int[] other) {
    int sort = 0;
    for (int index = 0; index < Math.max(one.length, other.length); index++) {
      int gap = gap(one, other, index);
      if (gap != 0 && part(index).isSymmetric()) {
        return SYMMETRY;
      }
      sort = Integer.rotateLeft(sort * 0x9E3779B1, 13) + (gap == 0 ? 0 : part(index).sortOf(gap));
    }
    return sort;
  }

  /**
   * Learns from two states that have passed a test. Mirror images list their moves in another
   * order, and those moves change the gap between them. What a key has merely left out, such as
   * fuel, is carried along or lost.
   *
   * @param reordered the pairs that the moves lead to, or none if they came in the same order
   */
  void learn(int[] one, int[] other, List<? extends List<?>> reordered) {
    List<int[]> after = new ArrayList<>();
    reordered.forEach(pair -> pair.forEach(state -> after.add(hashesOf(state))));
    for (int index = 0; index < Math.max(one.length, other.length); index++) {
      int gap = gap(one, other, index);
      if (gap != 0 && !part(index).isSymmetric()) {
        boolean changes = false;
        for (int pair = 0; pair < after.size(); pair += 2) {
          int next = gap(after.get(pair), after.get(pair + 1), index);
          changes |= next != 0 && next != gap && next != -gap;
        }
        part(index).points += changes ? POINTS_FOR_A_SIGN : -1;
      }
    }
  }

  /** Returns whether some states have differed, and none of them by a symmetry. */
  boolean areAllOmissions() {
    return !parts.isEmpty() && parts.stream().noneMatch(Part::isSymmetric);
  }

  private Part part(int index) {
    while (parts.size() <= index) {
      parts.add(new Part());
    }
    return parts.get(index);
  }

  private static int gap(int[] one, int[] other, int index) {
    return (index < other.length ? other[index] : 0) - (index < one.length ? one[index] : 0);
  }

  private static void open(@Nullable Object value, int depth, List<@Nullable Object> leaves) {
    if (value instanceof Record && depth > 0 && DeepValues.comparesByParts(value)) {
      DeepValues.partsOf(value).forEach(part -> open(part, depth - 1, leaves));
    } else {
      leaves.add(value);
    }
  }

  private static int hashOf(@Nullable Object leaf) {
    if (leaf == null || leaf instanceof Number) {
      return Objects.hashCode(leaf);
    }
    return leaf instanceof Collection || leaf.getClass().isArray()
        ? DeepValues.fingerprint(leaf)
        : leaf.hashCode();
  }
}
