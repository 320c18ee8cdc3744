package io.github.movewright.path;

import java.util.Arrays;
import java.util.IntSummaryStatistics;

/** A length that no route from a cell to any of some goals can be shorter than. */
interface Estimate {
  /** Knows nothing of where the goals are. */
  Estimate NONE = (x, y) -> 0;

  /** Up to so many goals are measured one by one, and more by the box around them. */
  int FEW_GOALS = 8;

  double from(int x, int y);

  static Estimate towards(int[] goals, Layout layout, Movement movement) {
    int[] columns = new int[goals.length];
    int[] rows = new int[goals.length];
    Arrays.setAll(columns, goal -> layout.x(goals[goal]));
    Arrays.setAll(rows, goal -> layout.y(goals[goal]));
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

  private static double inTheOpen(int across, int down, Movement movement) {
    int diagonals = movement == Movement.FOUR_WAY ? 0 : Math.min(across, down);
    return Route.lengthOf(across + down - diagonals, diagonals);
  }
}
