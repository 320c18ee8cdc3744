package io.github.movewright.path.internal.search;

import java.util.Arrays;

/**
 * A priority queue of cells for whole-number priorities that never fall and never leap far ahead: a
 * ring of stacks, which a search goes round as its priorities rise. Among equals the latest comes
 * out first, which sends A* straight down a promising route.
 */
final class BucketQueue {
  private static final int NONE = 0;

  private final int[] tops;
  // Pairs of a cell and the entry below it. Entries that were taken form a stack of spares.
  private int[] entries = new int[256];
  private int unused;
  private int spare;
  private int size;
  private int lowest;
  private int highest;

  /** Takes a power of two. A priority must be less than that far above the last one taken. */
  BucketQueue(int reach) {
    tops = new int[reach];
  }

  /** Empties the queue, for priorities from this one up. */
  void restartAt(int priority) {
    int first = bucketOf(lowest);
    int end = first + highest - lowest + 1;
    Arrays.fill(tops, first, Math.min(end, tops.length), NONE);
    Arrays.fill(tops, 0, Math.max(end - tops.length, 0), NONE);
    lowest = priority;
    highest = priority;
    size = 0;
    unused = 2;
    spare = NONE;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns the priority of the cell last taken. */
  int lowest() {
    return lowest;
  }

  void add(int cell, int priority) {
    int bucket = bucketOf(priority);
    int entry = newEntry();
    entries[entry] = cell;
    entries[entry + 1] = tops[bucket];
    tops[bucket] = entry;
    highest = Math.max(highest, priority);
    size++;
  }

  int take() {
    int priority = lowest;
    while (tops[bucketOf(priority)] == NONE) {
      priority++;
    }
    lowest = priority;
    int bucket = bucketOf(priority);
    int entry = tops[bucket];
    tops[bucket] = entries[entry + 1];
    entries[entry + 1] = spare;
    spare = entry;
    size--;
    return entries[entry];
  }

  private int bucketOf(int priority) {
    return priority & (tops.length - 1);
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
}
