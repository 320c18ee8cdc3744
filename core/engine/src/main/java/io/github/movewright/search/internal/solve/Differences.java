package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sorts pairs of states by how they differ, and learns which differences come from a symmetry.
 *
 * <p>The parts of a state are a list's elements, or the components of nested records. A set of
 * parts is a {@code long}, with a bit for each. The gap in a part lies between its two hashes.
 */
final class Differences {
  /** The sort of mirror images, and of states in which no difference shows. */
  static final int SYMMETRY = 0;

  private static final int DEEPEST = 4;
  private static final int MOST_GAPS_TOLD_APART = 64;
  private static final int MOST_LESSONS = 64;

  // A test that points to a symmetry adds three points, and any other takes one away. So a part
  // counts as symmetric once well over a quarter of its tests point that way.
  private static final int POINTS_FOR_A_SIGN = 3;
  private static final int POINTS_FOR_SYMMETRY = 16;

  private final int[] points = new int[Long.SIZE];
  private final int[][] gapsSeen = new int[Long.SIZE][];
  private long symmetric;
  private int lessons;

  /** Returns a state's parts. */
  static @Nullable Object[] partsOf(Object state) {
    @Nullable Object[] outer =
        state instanceof Record record && DeepValues.comparesByParts(state)
            ? DeepValues.componentsOf(record)
            : state instanceof List<?> list ? list.toArray() : new Object[] {state};
    for (Object part : outer) {
      if (part instanceof Record) {
        List<@Nullable Object> parts = new ArrayList<>();
        open(outer, DEEPEST, parts);
        return parts.toArray();
      }
    }
    return outer;
  }

  /** Returns the set of those parts that differ. */
  static long between(@Nullable Object[] one, @Nullable Object[] other) {
    long parts = 0;
    for (int index = 0; index < Math.max(one.length, other.length); index++) {
      parts |= Objects.deepEquals(at(one, index), at(other, index)) ? 0 : 1L << index;
    }
    return parts;
  }

  /** Returns whether some of these parts are known to differ between mirror images. */
  boolean showSymmetry(long parts) {
    return (parts & symmetric) != 0;
  }

  /** Returns whether no symmetry has shown itself. */
  boolean areAllOmissions() {
    return symmetric == 0;
  }

  /**
   * Returns those of a pair's differing parts that the key seems to leave out. Of mirror images,
   * they are only those that it left out one move before.
   */
  long omittedOf(long parts, long before) {
    return !showSymmetry(parts) ? parts : showSymmetry(before) ? 0 : parts & before;
  }

  /** Returns a number that pairs share if they differ alike in these parts. */
  int sortOf(@Nullable Object[] one, @Nullable Object[] other, long parts) {
    int sort = 0;
    for (long left = parts; left != 0; left &= left - 1) {
      int part = Long.numberOfTrailingZeros(left);
      sort =
          Integer.rotateLeft((sort + part + 1) * 0x9E3779B1, 13)
              + sortOf(part, gap(one, other, part));
    }
    return sort;
  }

  // A count of moves makes ever new gaps, and then only odd and even ones are told apart.
  private int sortOf(int part, int gap) {
    int[] seen = gapsSeen[part] == null ? new int[0] : gapsSeen[part];
    if (seen.length > MOST_GAPS_TOLD_APART) {
      return Integer.MIN_VALUE | (gap & 1);
    }
    for (int known : seen) {
      if (known == gap) {
        return gap;
      }
    }
    gapsSeen[part] = Arrays.copyOf(seen, seen.length + 1);
    gapsSeen[part][seen.length] = gap;
    return gap;
  }

  /** Notes that states which differ in these parts list their moves in the same order. */
  void noteSameOrder(long parts) {
    if (!showSymmetry(parts)) {
      score(parts, 0);
    }
  }

  /** Returns whether to {@link #learn} from states that differ in these parts. */
  boolean wantsLesson(long parts) {
    return !showSymmetry(parts) && lessons < MOST_LESSONS;
  }

  /**
   * Learns from twins that list their moves in another order, given the pairs that those lead to.
   * The moves of mirror images change the gap between them. What a key has merely left out, such as
   * fuel, is carried along or lost.
   */
  void learn(Object one, Object other, List<? extends List<?>> pairs) {
    lessons++;
    @Nullable Object[] ofOne = partsOf(one);
    @Nullable Object[] ofOther = partsOf(other);
    long parts = between(ofOne, ofOther);
    long changed = 0;
    for (int index = 0; index < pairs.size() && changed != parts; index++) {
      @Nullable Object[] afterOne = partsOf(pairs.get(index).get(0));
      @Nullable Object[] afterOther = partsOf(pairs.get(index).get(1));
      for (long left = parts & ~changed; left != 0; left &= left - 1) {
        int part = Long.numberOfTrailingZeros(left);
        int gap = Math.abs(gap(afterOne, afterOther, part));
        changed |= gap == 0 || gap == Math.abs(gap(ofOne, ofOther, part)) ? 0 : 1L << part;
      }
    }
    score(parts, changed);
  }

  private void score(long parts, long signs) {
    for (long left = parts; left != 0; left &= left - 1) {
      int part = Long.numberOfTrailingZeros(left);
      points[part] =
          Math.max(0, points[part] + ((signs >> part & 1) == 0 ? -1 : POINTS_FOR_A_SIGN));
      symmetric |= points[part] >= POINTS_FOR_SYMMETRY ? 1L << part : 0;
    }
  }

  // Beyond the 64th, parts share their bits.
  private static int gap(@Nullable Object[] one, @Nullable Object[] other, int part) {
    int gap = 0;
    for (int index = part; index < Math.max(one.length, other.length); index += Long.SIZE) {
      gap = 31 * gap + hashOf(at(other, index)) - hashOf(at(one, index));
    }
    return gap;
  }

  private static @Nullable Object at(@Nullable Object[] parts, int index) {
    return index < parts.length ? parts[index] : null;
  }

  private static void open(@Nullable Object[] values, int depth, List<@Nullable Object> parts) {
    for (Object value : values) {
      if (value instanceof Record record && depth > 0 && DeepValues.comparesByParts(value)) {
        open(DeepValues.componentsOf(record), depth - 1, parts);
      } else {
        parts.add(value);
      }
    }
  }

  private static int hashOf(@Nullable Object part) {
    if (part == null || part instanceof Number) {
      return Objects.hashCode(part);
    }
    return part instanceof Collection || part.getClass().isArray()
        ? DeepValues.fingerprint(part)
        : part.hashCode();
  }
}
