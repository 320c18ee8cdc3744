package io.github.movewright.logic.internal;

import java.util.Arrays;

/** What the woken constraints conclude in one round, before any of it is applied. */
final class Narrowings {
  int size;
  int[] spots = new int[64];
  long[] keeps = new long[64];
  int[] causes = new int[64];

  /** Notes that a constraint lets a spot keep only these values. */
  void add(int spot, long keep, int constraint) {
    if (size == spots.length) {
      spots = Arrays.copyOf(spots, 2 * size);
      keeps = Arrays.copyOf(keeps, 2 * size);
      causes = Arrays.copyOf(causes, 2 * size);
    }
    spots[size] = spot;
    keeps[size] = keep;
    causes[size++] = constraint;
  }
}
