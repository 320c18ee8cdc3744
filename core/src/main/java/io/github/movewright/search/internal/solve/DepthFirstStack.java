package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.SearchBudget;
import java.util.Arrays;

/**
 * The stack of a depth-first search, in arrays so that no depth overflows the thread's own. It
 * holds the start, then its children, then the children of the one being visited, and so on, each
 * with the cost of the way to it.
 */
final class DepthFirstStack {
  private final SearchBudget budget;
  private int[] nodes = new int[64];
  private long[] costs = new long[64];
  private int size;

  // For each depth: the entry that is being visited, and where its siblings end.
  private int[] visiting = new int[16];
  private int[] ends = new int[16];
  private int depth;

  /** Takes a node on the current path. */
  interface PathVisitor {
    void visit(int node, long spent);
  }

  DepthFirstStack(SearchBudget budget) {
    this.budget = budget;
  }

  /** Empties the stack, so that {@link #advance} comes to the start. */
  void restart(int start) {
    size = 0;
    depth = -1;
    addChild(start, 0);
  }

  /** Adds a child of the current node, to be visited after those added before it. */
  void addChild(int node, long spent) {
    if (size == nodes.length) {
      budget.reserve(2L * size * (Integer.BYTES + Long.BYTES));
      nodes = Arrays.copyOf(nodes, 2 * size);
      costs = Arrays.copyOf(costs, 2 * size);
    }
    nodes[size] = node;
    costs[size++] = spent;
  }

  /** Goes to the first child, or else to the nearest sibling left; false if there is none. */
  boolean advance() {
    int firstChild = depth < 0 ? 0 : ends[depth];
    if (firstChild < size) {
      if (++depth == ends.length) {
        budget.reserve(4L * depth * Integer.BYTES);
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

  int depth() {
    return depth;
  }

  int node() {
    return nodes[visiting[depth]];
  }

  long spent() {
    return costs[visiting[depth]];
  }

  /** Returns the node before the current one; the start comes before itself. */
  int nodeBefore() {
    return nodes[visiting[Math.max(depth - 1, 0)]];
  }

  /** Returns the nodes from the start to the current one. */
  int[] path() {
    return Arrays.stream(visiting, 0, depth + 1).map(entry -> nodes[entry]).toArray();
  }

  void forEachOnPath(PathVisitor visitor) {
    for (int i = 0; i <= depth; i++) {
      visitor.visit(nodes[visiting[i]], costs[visiting[i]]);
    }
  }

  /** Returns the node of every entry, the start first. */
  int[] nodes() {
    return Arrays.copyOf(nodes, size);
  }

  /** Replaces what {@link #nodes} returned. */
  void renumber(int[] renumbered) {
    System.arraycopy(renumbered, 0, nodes, 0, size);
  }
}
