package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The best arrival yet at each cell of a {@link GridAStar}, and the cells that wait. Only what a
 * search touched is wiped.
 */
final class SearchTree implements Distances {
  static final int BYTES_A_CELL = Double.BYTES + Integer.BYTES;

  private static final int REACHED = 1;
  private static final int SETTLED = 2;
  private static final int WAY_SHIFT = 2;
  private static final int STEPS_SHIFT = 5;

  final Frontier frontier = new Frontier();
  final Corridor corridor;
  private final CellIndex index;
  private final VisitMarks marks;
  private final double[] costs;
  // The steps so far, the way in, and whether the cell is settled and reached.
  private final int[] arrivals;
  private int size;

  SearchTree(FlatMap map) {
    index = map.index;
    marks = map.marks;
    corridor = new Corridor(map);
    costs = new double[index.size];
    arrivals = new int[index.size];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
  }

  @Override
  public double to(int cell) {
    return costs[cell];
  }

  @Override
  public int before(int cell) {
    return steps(cell) == 0 ? cell : cell - index.offset(wayInto(cell));
  }

  @Override
  public IntStream cells() {
    return IntStream.range(0, size).map(marks::visited);
  }

  int size() {
    return size;
  }

  /** Returns the cell that was reached after so many others. */
  int cell(int position) {
    return marks.visited(position);
  }

  boolean isReached(int cell) {
    return (arrivals[cell] & REACHED) != 0;
  }

  int steps(int cell) {
    return arrivals[cell] >>> STEPS_SHIFT;
  }

  int wayInto(int cell) {
    return (arrivals[cell] >> WAY_SHIFT) & (Ways.ALL - 1);
  }

  boolean isSettled(int cell) {
    return (arrivals[cell] & SETTLED) != 0;
  }

  void settle(int cell) {
    arrivals[cell] |= SETTLED;
  }

  /** Records a better arrival, which leaves the cell unsettled. */
  void reach(int cell, double cost, int way, int steps) {
    // No processor can predict whether the cell is new, so it is listed without a branch.
    marks.setVisited(size, cell);
    size += ~arrivals[cell] & REACHED;
    costs[cell] = cost;
    arrivals[cell] = (steps << STEPS_SHIFT) | (way << WAY_SHIFT) | REACHED;
  }

  void wipe() {
    for (int position = 0; position < size; position++) {
      int cell = marks.visited(position);
      costs[cell] = Double.POSITIVE_INFINITY;
      arrivals[cell] = 0;
    }
    size = 0;
  }
}
