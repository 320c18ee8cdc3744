package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Sorts pairs of states by how they differ.
 *
 * <p>The parts of a state are a list's elements, or the components of nested records. A set of
 * parts is a {@code long}, with a bit for each. The gap in a part lies between its two hashes.
 */
final class Differences {
  private static final int DEEPEST = 4;
  private static final int MOST_VALUES = 32;
  private static final int MOST_LESSONS = 64;

  /**
   * How a pair differs. Pairs that differ alike get the same numbers.
   *
   * @param all stands for the gaps in all parts but endless ones, such as a count of moves
   * @param rare stands for the gaps in the rare parts, and is 0 if there are none
   * @param rareParts parts in which twins seldom differ, and not by a symmetry
   */
  record Sort(int all, int rare, long rareParts) {}

  private final Map<Integer, Set<Integer>> valuesOfPart = new HashMap<>();
  private final Map<Long, Sort> sortsAfter = new HashMap<>();
  private long common;
  private long endless;
  private long symmetric;
  private int lessons;
  private boolean isOnePart;

  /** Finds the parts in which the twins of a search commonly differ from the states it kept. */
  <S> Differences(KeyWatch<S> watch, long leastTwins, UnaryOperator<S> keptFor) {
    long[] twins = new long[Long.SIZE];
    if (!watch.isCommon(watch.gaps().stream().mapToLong(gap -> gap.count).sum())) {
      return;
    }
    for (KeyWatch.Gap<S> gap : watch.gaps()) {
      S twin = gap.twins.get(0);
      isOnePart = partsOf(twin).length == 1;
      long parts = between(partsOf(keptFor.apply(twin)), partsOf(twin));
      for (long left = parts; left != 0; left &= left - 1) {
        int part = Long.numberOfTrailingZeros(left);
        twins[part] += gap.count;
        common |= twins[part] >= leastTwins && watch.isCommon(twins[part]) ? 1L << part : 0;
      }
    }
  }

  /** Returns whether a state's own equals and hashCode overlook what one of its parts holds. */
  static boolean holdsAnArray(Object state) {
    for (Object part : partsOf(state)) {
      if (part != null && part.getClass().isArray()) {
        return true;
      }
    }
    return false;
  }

  /** Returns a number for the gaps in all the parts of two states. */
  static int gapsBetween(Object kept, Object twin) {
    @Nullable Object[] one = partsOf(kept);
    @Nullable Object[] other = partsOf(twin);
    return gaps(one, other, between(one, other));
  }

  /** Returns whether two states share one part, which is their key, so that it hides no other. */
  static boolean shareOnly(Object key, Object kept, Object twin) {
    @Nullable Object[] one = outerPartsOf(kept);
    @Nullable Object[] other = outerPartsOf(twin);
    List<@Nullable Object> shared = new ArrayList<>();
    for (int index = 0; index < one.length; index++) {
      if (one[index] instanceof Record || Objects.deepEquals(one[index], at(other, index))) {
        shared.add(one[index]);
      }
    }
    return shared.equals(List.of(key));
  }

  /**
   * Returns the sort of a pair. Mirror images may differ in any part, so theirs are rare only if
   * they were so one move before.
   */
  Sort sortOf(Object kept, Object twin, long rareBefore) {
    @Nullable Object[] one = partsOf(kept);
    @Nullable Object[] other = partsOf(twin);
    long parts = between(one, other);
    long rare = parts & ~common & ~symmetric & ((parts & symmetric) == 0 ? -1 : rareBefore);
    return new Sort(gaps(one, other, parts & (~endless | symmetric)), gaps(one, other, rare), rare);
  }

  /**
   * Returns whether states cannot be taken apart and commonly differ, so that no part shows what is
   * rare. A pair then stays as rare as the one that it came from.
   */
  boolean areBlurred() {
    return isOnePart && common != 0;
  }

  /**
   * Returns the sort of a pair that lies one move after a pair of a known sort. Taking states apart
   * is slow, so it goes by the change in the gap between their hashes, if that is familiar.
   */
  Sort sortAfter(Sort before, int change, Object kept, Object twin) {
    return change == 0 || (areBlurred() && before.rareParts != 0)
        ? before
        : sortsAfter.computeIfAbsent(
            ((long) (before.all + 31 * before.rare) << Integer.SIZE) + change,
            unmet -> sortOf(kept, twin, before.rareParts));
  }

  /**
   * Learns from a twin which parts take endlessly many values, as a count or a log of moves does. A
   * part of another type, or a whole state, may have many values and yet few for each key.
   */
  void noteValues(Object twin) {
    @Nullable Object[] parts = partsOf(twin);
    for (long left = common & ~endless; left != 0; left &= left - 1) {
      int part = Long.numberOfTrailingZeros(left);
      Object value = at(parts, part);
      boolean mayGrow = value instanceof Number || value instanceof String || value instanceof List;
      if (value != null
          && ((mayGrow && parts.length > 1)
              || value.hashCode() == System.identityHashCode(value))) {
        Set<Integer> values = valuesOfPart.computeIfAbsent(part, first -> new HashSet<>());
        values.add(value.hashCode());
        endless |= values.size() > MOST_VALUES ? 1L << part : 0;
      }
    }
  }

  /** Returns whether some part may yet turn out to be endless. */
  boolean wantsValues() {
    return (common & ~symmetric & ~endless) != 0;
  }

  /** Returns whether a sort is still held to be rare, by what has been learnt since. */
  boolean isRare(Sort sort) {
    return sort.rareParts != 0 && (sort.rareParts & symmetric) == 0;
  }

  /**
   * Learns from twins that list their moves in another order. The moves of mirror images change the
   * gap between them. What a key has merely left out, such as a door's key, is carried or lost.
   */
  <S> void learn(Outlook<S> kept, Outlook<S> twin) {
    if (lessons == MOST_LESSONS || kept.keys().equals(twin.keys())) {
      return;
    }
    lessons++;
    @Nullable Object[] one = partsOf(kept.state());
    @Nullable Object[] other = partsOf(twin.state());
    long parts = between(one, other);
    for (int move = 0; move < twin.keys().size() && (parts & symmetric) == 0; move++) {
      int same = kept.keys().indexOf(twin.keys().get(move));
      @Nullable Object[] afterOne = partsOf(kept.next().get(same));
      @Nullable Object[] afterOther = partsOf(twin.next().get(move));
      for (long left = parts; left != 0; left &= left - 1) {
        int part = Long.numberOfTrailingZeros(left);
        int gap = Math.abs(gap(afterOne, afterOther, part));
        symmetric |= gap == 0 || gap == Math.abs(gap(one, other, part)) ? 0 : 1L << part;
      }
    }
  }

  private static @Nullable Object[] outerPartsOf(Object state) {
    return state instanceof Record record && DeepValues.comparesByParts(state)
        ? DeepValues.componentsOf(record)
        : state instanceof List<?> list ? list.toArray() : new Object[] {state};
  }

  private static @Nullable Object[] partsOf(Object state) {
    @Nullable Object[] outer = outerPartsOf(state);
    for (Object part : outer) {
      if (part instanceof Record) {
        List<@Nullable Object> parts = new ArrayList<>();
        open(outer, DEEPEST, parts);
        return parts.toArray();
      }
    }
    return outer;
  }

  private static long between(@Nullable Object[] one, @Nullable Object[] other) {
    long parts = 0;
    for (int index = 0; index < Math.max(one.length, other.length); index++) {
      parts |= Objects.deepEquals(at(one, index), at(other, index)) ? 0 : 1L << index;
    }
    return parts;
  }

  private static int gaps(@Nullable Object[] one, @Nullable Object[] other, long parts) {
    int all = 0;
    for (long left = parts; left != 0; left &= left - 1) {
      int part = Long.numberOfTrailingZeros(left);
      all = Integer.rotateLeft((all + part + 1) * 0x9E3779B1, 13) + gap(one, other, part);
    }
    return all;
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
