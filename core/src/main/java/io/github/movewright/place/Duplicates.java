package io.github.movewright.place;

import java.util.List;

/** Finds a spot that is listed twice. A HashSet would cost more than placing on a roomy field. */
final class Duplicates {
  private Duplicates() {}

  static void refuse(List<?> spots) {
    int[] hashes = new int[spots.size()];
    int[] earlierInBucket = new int[spots.size()];
    int[] lastInBucket = new int[Integer.highestOneBit(spots.size() | 1) * 2];
    for (int i = 0; i < hashes.length; i++) {
      Object spot = spots.get(i);
      hashes[i] = spot.hashCode();
      int bucket = (int) Bits.mix(hashes[i]) & (lastInBucket.length - 1);
      // The links count from 1, so that 0 ends a chain.
      for (int link = lastInBucket[bucket]; link > 0; link = earlierInBucket[link - 1]) {
        if (hashes[link - 1] == hashes[i] && spot.equals(spots.get(link - 1))) {
          throw new IllegalArgumentException("the spot " + spot + " is listed twice");
        }
      }
      earlierInBucket[i] = lastInBucket[bucket];
      lastInBucket[bucket] = i + 1;
    }
  }
}
