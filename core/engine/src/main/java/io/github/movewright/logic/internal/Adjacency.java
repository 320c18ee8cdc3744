package io.github.movewright.logic.internal;

import java.util.Arrays;

/** Says whether two positions touch. A yes in either order counts for both. */
@FunctionalInterface
public interface Adjacency {
  /** Returns whether the first position touches the second. */
  boolean test(int one, int other);

  /** Lists the neighbours of each of so many positions, in rising order. */
  default int[][] neighbours(int size) {
    int[][] lists = new int[size][];
    Arrays.fill(lists, new int[0]);
    for (int one = 0; one < size; one++) {
      for (int other = one + 1; other < size; other++) {
        if (test(one, other) || test(other, one)) {
          lists[one] = appended(lists[one], other);
          lists[other] = appended(lists[other], one);
        }
      }
    }
    return lists;
  }

  private static int[] appended(int[] list, int last) {
    int[] longer = Arrays.copyOf(list, list.length + 1);
    longer[list.length] = last;
    return longer;
  }
}
