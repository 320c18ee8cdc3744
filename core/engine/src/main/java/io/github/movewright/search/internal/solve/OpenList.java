package io.github.movewright.search.internal.solve;

import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.Arrays;

/**
 * The nodes that wait to be expanded. The least priority comes first; then the most spent, since it
 * has least left to guess; then the least depth, and the least node.
 *
 * <p>Most puzzles have few different costs, and nodes mostly arrive in the order of their numbers.
 * So nodes that differ in nothing else are chained into sorted runs, and only the head of each run
 * is in the binary heap, which then stays small. A* and Dijkstra's algorithm solve sliding puzzles
 * 1.3 to 1.4 times as fast for it, and puzzles with many different costs about 1.1 times.
 */
final class OpenList {
  private static final int WIDTH = 4; // priority, spent, depth with node, and link
  private static final int MOST_LONGS = 1 << 30;
  private static final int TAILS = 128;
  private static final int END = -1;
  private static final int REMOVED = -2;

  private final Budget budget;
  private long[] heap = new long[WIDTH * 16];
  private int end;

  // For each link of a run: its node, and the next link.
  private final IntPages nodes;
  private final IntPages nexts;

  // The last links of recent runs, laid out as in the heap and placed by a hash of their keys.
  private final long[] tails = new long[WIDTH * TAILS];

  OpenList(Budget budget) {
    this.budget = budget;
    this.nodes = new IntPages(budget);
    this.nexts = new IntPages(budget);
    Arrays.fill(tails, END);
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

  /** Adds a node, or stops the budget if there is no room for it. No argument is negative. */
  void add(long priority, long spent, int depth, int node) {
    int link = nodes.size();
    nodes.add(node);
    nexts.add(END);
    long rank = rank(depth, node);
    int tail = WIDTH * (NodeIndex.mix((priority * 1021 + spent) * 1021 + depth) & (TAILS - 1));
    if (tails[tail] == priority
        && tails[tail + 1] == spent
        && tails[tail + 2] >= rank(depth, 0)
        && tails[tail + 2] <= rank
        && nexts.get((int) tails[tail + 3]) != REMOVED) {
      nexts.set((int) tails[tail + 3], link);
    } else if (end < heap.length || grow()) {
      siftUp(priority, spent, rank, link);
    }
    put(tails, tail, priority, spent, rank, link);
  }

  void removeFirst() {
    int next = nexts.get((int) heap[3]);
    nexts.set((int) heap[3], REMOVED);
    if (next == END) {
      end -= WIDTH;
      siftDown(heap[end], heap[end + 1], heap[end + 2], heap[end + 3]);
    } else {
      siftDown(heap[0], heap[1], rank(firstDepth(), nodes.get(next)), next);
    }
  }

  private void siftUp(long priority, long spent, long rank, long link) {
    int hole = end;
    end += WIDTH;
    while (hole > 0) {
      int parent = (hole / WIDTH - 1) / 2 * WIDTH;
      if (!precedes(priority, spent, rank, parent)) {
        break;
      }
      move(parent, hole);
      hole = parent;
    }
    put(heap, hole, priority, spent, rank, link);
  }

  private void siftDown(long priority, long spent, long rank, long link) {
    int hole = 0;
    for (int child = WIDTH; child < end; child = 2 * hole + WIDTH) {
      int sibling = child + WIDTH;
      if (sibling < end && precedes(heap[sibling], heap[sibling + 1], heap[sibling + 2], child)) {
        child = sibling;
      }
      if (precedes(priority, spent, rank, child)) {
        break;
      }
      move(child, hole);
      hole = child;
    }
    put(heap, hole, priority, spent, rank, link);
  }

  private boolean precedes(long priority, long spent, long rank, int other) {
    if (priority != heap[other]) {
      return priority < heap[other];
    }
    return spent != heap[other + 1] ? spent > heap[other + 1] : rank < heap[other + 2];
  }

  private void move(int from, int to) {
    put(heap, to, heap[from], heap[from + 1], heap[from + 2], heap[from + 3]);
  }

  private boolean grow() {
    if (2L * heap.length > MOST_LONGS) {
      budget.stop(Limit.MEMORY);
      return false;
    }
    if (!budget.reserve(2L * heap.length * Long.BYTES)) {
      return false;
    }
    heap = Arrays.copyOf(heap, 2 * heap.length);
    return true;
  }

  private static long rank(int depth, int node) {
    return ((long) depth << Integer.SIZE) | node;
  }

  private static void put(long[] array, int at, long priority, long spent, long rank, long link) {
    array[at] = priority;
    array[at + 1] = spent;
    array[at + 2] = rank;
    array[at + 3] = link;
  }
}
