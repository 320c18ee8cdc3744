package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cost that no route from a cell to any of some goals can be under. */
final class GridHeuristic {
  // Up to so many goals are measured one by one, and more only by the box around them.
  private static final int FEW_GOALS = 8;

  // A goal this near is mostly found in less time than it takes to choose a landmark.
  private static final int FEW_STEPS = 4;

  // Just enough over 1 to outweigh rounding, so that of equally good cells the one nearest to the
  // goal goes first. Otherwise a search in the open would visit every one of the shortest routes.
  private static final double TIE_BREAK = 1 + 1e-11;

  private final CellIndex index;
  private final Neighbourhood neighbours;
  private final double leastCost;
  // Most queries have one goal, and measuring to it directly is quicker.
  private final boolean oneGoal;
  private final int goalX;
  private final int goalY;
  // The first goal, or the box around many; and the others of a few.
  private final CellBox box;
  private final int[] others;
  private Landmarks.@Nullable Bound bound;

  /** Takes at least one goal. */
  GridHeuristic(FlatMap map, int start, int[] goals, GridQuery query) {
    index = map.index;
    neighbours = query.rules().neighbours();
    leastCost = map.costs.least() * TIE_BREAK;
    oneGoal = goals.length == 1;
    goalX = index.x(goals[0]);
    goalY = index.y(goals[0]);
    int boxed = goals.length > FEW_GOALS ? goals.length : 1;
    box = CellBox.around(index, boxed, goal -> goals[goal]);
    others = Arrays.copyOfRange(goals, boxed, goals.length);
    Landmarks landmarks = query.landmarks();
    if (landmarks != null
        && goals.length <= FEW_GOALS
        && lengthFrom(index.x(start), index.y(start)) > FEW_STEPS) {
      bound = landmarks.bound(start, goals);
    }
  }

  /** Takes the cell's column and row too, which a search knows sooner than this could. */
  double from(int cell, int x, int y) {
    double inTheOpen = leastCost * lengthFrom(x, y);
    return bound == null ? inTheOpen : Math.max(inTheOpen, bound.from(cell));
  }

  boolean usesLandmarks() {
    return bound != null;
  }

  void dropLandmarks() {
    bound = null;
  }

  private double lengthFrom(int x, int y) {
    return oneGoal ? neighbours.distance(goalX - x, goalY - y) : lengthToNearest(x, y);
  }

  private double lengthToNearest(int x, int y) {
    double length =
        neighbours.distance(
            Math.max(box.left(), Math.min(x, box.right())) - x,
            Math.max(box.top(), Math.min(y, box.bottom())) - y);
    for (int goal : others) {
      length = Math.min(length, neighbours.distance(index.x(goal) - x, index.y(goal) - y));
    }
    return length;
  }
}
