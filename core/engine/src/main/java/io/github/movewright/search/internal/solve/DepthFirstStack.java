package io.github.movewright.search.internal.solve;

import io.github.movewright.search.Budget;
import java.util.Arrays;

/**
 * The stack of a depth-first search, in arrays so that no depth overflows the thread's own. Its
 * entries are the start, then its children, then the children of the one being visited, and so on.
 * A subclass holds their states, which have no node in the space unless they are given one.
 */
abstract class DepthFirstStack {
  static final int FIRST_CAPACITY = 64;

  private static final long BYTES_AN_ENTRY = 3 * Long.BYTES;

  final Budget budget;

  // For each entry: the cost of the way to it, and that cost with its estimate.
  private long[] costs = new long[FIRST_CAPACITY];
  private long[] totals = new long[FIRST_CAPACITY];
  private int size;

  // For each depth: the entry that is being visited, and where its siblings end.
  private int[] visiting = new int[FIRST_CAPACITY];
  private int[] ends = new int[FIRST_CAPACITY];
  private int depth;

  private long spentSoFar;
  private long mostTotal;

  DepthFirstStack(Budget budget) {
    this.budget = budget;
  }

  abstract boolean isGoal(int entry);

  /** Returns the node of an entry's state, or {@link StateSpace#NONE}. */
  abstract int find(int entry);

  /** Returns the node of an entry's state, new if need be, unless that is over budget. */
  abstract int enter(int entry);

  /** Adds the successors of an entry that are {@link #isWanted}, but not that of another entry. */
  abstract void addChildren(int entry, int except);

  abstract void growStates(int capacity);

  /** Goes back to before the start, which is always the first entry. */
  final void restart() {
    size = 1;
    depth = -1;
  }

  /** Adds those children of the current entry whose estimated total is at most this. */
  final void expand(long mostTotal) {
    this.mostTotal = mostTotal;
    this.spentSoFar = costs[visiting[depth]];
    addChildren(visiting[depth], visiting[Math.max(depth - 1, 0)]);
  }

  /** Returns whether a successor is to be a child. */
  final boolean isWanted(long moveCost, long estimate) {
    return MoveCosts.sum(MoveCosts.sum(spentSoFar, moveCost), estimate) <= mostTotal;
  }

  /** Adds a child, and returns the entry in which to store its state. */
  final int addChild(long moveCost, long estimate) {
    if (size == costs.length) {
      budget.reserve(2 * BYTES_AN_ENTRY * size);
      costs = Arrays.copyOf(costs, 2 * size);
      totals = Arrays.copyOf(totals, 2 * size);
      growStates(2 * size);
    }
    costs[size] = MoveCosts.sum(spentSoFar, moveCost);
    totals[size] = MoveCosts.sum(costs[size], estimate);
    return size++;
  }

  /** Goes to the first child, or else to the nearest sibling left; false if there is none. */
  final boolean advance() {
    int firstChild = depth < 0 ? 0 : ends[depth];
    if (firstChild < size) {
      if (++depth == ends.length) {
        budget.reserve(4L * Integer.BYTES * depth);
        visiting = Arrays.copyOf(visiting, 2 * depth);
        ends = Arrays.copyOf(ends, 2 * depth);
      }
      visiting[depth] = firstChild;
      ends[depth] = size;
      return true;
    }
    for (; depth >= 0; depth--) {
      if (++visiting[depth] < ends[depth]) {
        size = ends[depth];
        return true;
      }
    }
    return false;
  }

  final int depth() {
    return depth;
  }

  /** Returns the entry of the current path at a depth. */
  final int entryAt(int depth) {
    return visiting[depth];
  }

  final long spent(int entry) {
    return costs[entry];
  }

  final long estimatedTotal(int entry) {
    return totals[entry];
  }
}
