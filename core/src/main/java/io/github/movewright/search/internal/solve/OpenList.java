package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.SearchBudget;
import java.util.Arrays;

/**
 * The nodes that wait to be expanded, as a binary heap of primitives. The least priority comes
 * first; then the most spent, since it has least left to guess; then the least depth and node.
 */
final class OpenList {
  private static final int WIDTH = 3; // priority, spent, and depth with node
  private static final int MOST_LONGS = 1 << 30;

  private final SearchBudget budget;
  private long[] heap = new long[WIDTH * 16];
  private int end;

  OpenList(SearchBudget budget) {
    this.budget = budget;
  }

  boolean isEmpty() {
    return end == 0;
  }

  long firstPriority() {
    return heap[0];
  }

  long firstSpent() {
    return heap[1];
  }

  int firstDepth() {
    return (int) (heap[2] >>> Integer.SIZE);
  }

  int firstNode() {
    return (int) heap[2];
  }

  /** Adds a node, or stops the budget if there is no room for it. */
  void add(long priority, long spent, int depth, int node) {
    if (end < heap.length || grow()) {
      siftUp(end, priority, spent, ((long) depth << Integer.SIZE) | node);
      end += WIDTH;
    }
  }

  // The last entry nearly always belongs at the bottom, so the hole goes all the way down first.
  void removeFirst() {
    end -= WIDTH;
    int hole = 0;
    for (int child = WIDTH; child < end; child = 2 * hole + WIDTH) {
      int sibling = child + WIDTH;
      if (sibling < end && precedes(heap[sibling], heap[sibling + 1], heap[sibling + 2], child)) {
        child = sibling;
      }
      put(hole, heap[child], heap[child + 1], heap[child + 2]);
      hole = child;
    }
    siftUp(hole, heap[end], heap[end + 1], heap[end + 2]);
  }

  private void siftUp(int from, long priority, long spent, long rest) {
    int hole = from;
    while (hole > 0) {
      int parent = (hole / WIDTH - 1) / 2 * WIDTH;
      if (!precedes(priority, spent, rest, parent)) {
        break;
      }
      put(hole, heap[parent], heap[parent + 1], heap[parent + 2]);
      hole = parent;
    }
    put(hole, priority, spent, rest);
  }

  private boolean precedes(long priority, long spent, long rest, int other) {
    if (priority != heap[other]) {
      return priority < heap[other];
    }
    return spent != heap[other + 1] ? spent > heap[other + 1] : rest < heap[other + 2];
  }

  private void put(int at, long priority, long spent, long rest) {
    heap[at] = priority;
    heap[at + 1] = spent;
    heap[at + 2] = rest;
  }

  private boolean grow() {
    if (2L * heap.length > MOST_LONGS) {
      budget.stopForMemory();
      return false;
    }
    if (!budget.reserve(2L * heap.length * Long.BYTES)) {
      return false;
    }
    heap = Arrays.copyOf(heap, 2 * heap.length);
    return true;
  }
}
