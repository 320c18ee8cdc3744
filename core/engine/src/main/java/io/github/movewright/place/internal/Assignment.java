package io.github.movewright.place.internal;

import java.util.Arrays;

/** A placement as the searches hold it: the kind and the spot of each item, in no set order. */
public final class Assignment {
  final int[] kinds;
  final int[] spots;

  Assignment(int items) {
    kinds = new int[items];
    spots = new int[items];
  }

  Assignment copy() {
    Assignment copy = new Assignment(spots.length);
    System.arraycopy(kinds, 0, copy.kinds, 0, kinds.length);
    System.arraycopy(spots, 0, copy.spots, 0, spots.length);
    return copy;
  }

  /** Returns a copy of the spots, sorted within each kind. */
  public int[][] spotsByKind(int[] counts) {
    int[][] sorted = new int[counts.length][];
    for (int kind = 0; kind < counts.length; kind++) {
      sorted[kind] = new int[counts[kind]];
    }
    int[] filled = new int[counts.length];
    for (int item = 0; item < spots.length; item++) {
      sorted[kinds[item]][filled[kinds[item]]++] = spots[item];
    }
    for (int[] ofKind : sorted) {
      Arrays.sort(ofKind);
    }
    return sorted;
  }
}
