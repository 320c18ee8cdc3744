package io.github.movewright.path.internal.search;

import java.util.Arrays;

/**
 * A priority queue of cells for whole-number priorities that never fall and never leap far ahead: a
 * ring of stacks, with a bit for each that is in use. Both operations take constant time, and among
 * equals the latest comes out first, which sends A* straight down a promising route.
 */
final class BucketQueue {
  /** A priority must be less than this far above the last one taken. */
  static final int REACH = 4096;

  private static final int NONE = 0;

  private final int[] tops = new int[REACH];
  private final long[] inUse = new long[REACH / Long.SIZE];
  // Pairs of a cell and the entry below it. Entries that were taken form a stack of spares.
  private int[] entries = new int[256];
  private int unused;
  private int spare;
  private int size;
  private long lowest;

  /** Empties the queue, for priorities from this one up. */
  void restartAt(long priority) {
    while (size > 0) {
      int bucket = lowestBucket();
      for (int entry = tops[bucket]; entry != NONE; entry = entries[entry + 1]) {
        size--;
      }
      tops[bucket] = NONE;
    }
    lowest = priority;
    unused = 2;
    spare = NONE;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns the priority of the cell last taken. */
  long lowest() {
    return lowest;
  }

  void add(int cell, long priority) {
    int bucket = (int) priority & (REACH - 1);
    int entry = newEntry();
    entries[entry] = cell;
    entries[entry + 1] = tops[bucket];
    tops[bucket] = entry;
    inUse[bucket >> 6] |= 1L << bucket;
    size++;
  }

  int take() {
    int bucket = lowestBucket();
    int entry = tops[bucket];
    tops[bucket] = entries[entry + 1];
    entries[entry + 1] = spare;
    spare = entry;
    size--;
    return entries[entry];
  }

  private int newEntry() {
    int entry = spare;
    if (entry != NONE) {
      spare = entries[entry + 1];
      return entry;
    }
    if (unused == entries.length) {
      entries = Arrays.copyOf(entries, 2 * unused);
    }
    unused += 2;
    return unused - 2;
  }

  private int lowestBucket() {
    int bucket = (int) lowest & (REACH - 1);
    while (tops[bucket] == NONE) {
      long ahead = (inUse[bucket >> 6] &= ~(1L << bucket)) >>> bucket;
      lowest += ahead == 0 ? Long.SIZE - (bucket & 63) : Long.numberOfTrailingZeros(ahead);
      bucket = (int) lowest & (REACH - 1);
    }
    return bucket;
  }
}
