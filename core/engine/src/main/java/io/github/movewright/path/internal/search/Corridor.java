package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.path.internal.grid.Ways;
import java.util.Arrays;

/**
 * The cells on the cheapest routes to some goals.
 *
 * <p>A* in exact order chooses among equal routes, and saved games may rest on its choice, but its
 * heap is slow. A cell off the cheapest routes never gives one on them its best arrival, so the
 * same search in the corridor alone takes these cells in the same order and makes the same choice.
 * A search on buckets finds the corridor in a fraction of the time. Only where two of its cells
 * wait at the very same priority would the rest of the heap have decided their order.
 */
final class Corridor {
  /** Routes dearer by this fraction count too, which is more than any rounding can add up to. */
  static final double MARGIN = 1e-6;

  private final FlatMap map;
  private final long[] members;
  private int[] cells = new int[256];
  private int size;

  Corridor(FlatMap map) {
    this.map = map;
    members = new long[map.index.size / Long.SIZE + 1];
  }

  /** Walks back from the goals, in a tree that holds every route of at most so much. */
  void trace(SearchTree tree, int[] goals, double leastCost, StepRules rules) {
    clear();
    CellIndex index = map.index;
    double slack = leastCost * MARGIN;
    for (int goal : goals) {
      if (tree.to(goal) <= leastCost + slack) {
        add(goal);
      }
    }
    for (int position = 0; position < size; position++) {
      int cell = cells[position];
      double most = tree.to(cell) + slack;
      for (int ways = rules.ways(map.openAround(cell)); ways != 0; ways &= ways - 1) {
        int way = Integer.numberOfTrailingZeros(ways);
        int before = cell + index.offset(way);
        if (tree.to(before) + map.costs.of(cell) * rules.neighbours().length(way) <= most) {
          add(before);
        }
      }
    }
  }

  /** Returns the ways out of a cell that stay in the corridor. */
  int waysFrom(int cell) {
    int ways = 0;
    for (int way = 0; way < Ways.ALL; way++) {
      ways |= bit(cell + map.index.offset(way)) << way;
    }
    return ways;
  }

  private int bit(int cell) {
    return (int) (members[cell >> 6] >>> cell) & 1;
  }

  private void add(int cell) {
    if (bit(cell) == 0) {
      if (size == cells.length) {
        cells = Arrays.copyOf(cells, 2 * size);
      }
      members[cell >> 6] |= 1L << cell;
      cells[size++] = cell;
    }
  }

  private void clear() {
    while (size > 0) {
      members[cells[--size] >> 6] = 0;
    }
  }
}
