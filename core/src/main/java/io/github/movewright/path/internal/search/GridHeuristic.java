package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.Neighbourhood;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/** A length that no route from a cell to any of some goals can be shorter than. */
interface GridHeuristic {
  /** Knows nothing of where the goals are. */
  GridHeuristic NONE = (x, y) -> 0;

  /** Up to so many goals are measured one by one, and more by the box around them. */
  int FEW_GOALS = 8;

  double from(int x, int y);

  static GridHeuristic towards(int[] goals, CellIndex index, Neighbourhood movement) {
    int[] columns = new int[goals.length];
    int[] rows = new int[goals.length];
    Arrays.setAll(columns, goal -> index.x(goals[goal]));
    Arrays.setAll(rows, goal -> index.y(goals[goal]));
    if (goals.length > FEW_GOALS) {
      IntSummaryStatistics across = Arrays.stream(columns).summaryStatistics();
      IntSummaryStatistics down = Arrays.stream(rows).summaryStatistics();
      return (x, y) -> inTheOpen(gap(x, across), gap(y, down), movement);
    }
    return (x, y) -> {
      double least = Double.POSITIVE_INFINITY;
      for (int goal = 0; goal < columns.length; goal++) {
        double length = inTheOpen(Math.abs(x - columns[goal]), Math.abs(y - rows[goal]), movement);
        least = length < least ? length : least;
      }
      return least;
    };
  }

  private static int gap(int value, IntSummaryStatistics range) {
    return Math.max(0, Math.max(range.getMin() - value, value - range.getMax()));
  }

  private static double inTheOpen(int across, int down, Neighbourhood movement) {
    int diagonals = movement == Neighbourhood.FOUR ? 0 : Math.min(across, down);
    return PackedRoute.lengthOf(across + down - diagonals, diagonals);
  }
}
