package io.github.movewright.path;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.PackedCell;
import io.github.movewright.path.internal.search.PackedRoute;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A way from one cell to another, a step at a time. Immutable. */
public final class Route {
  private final PackedRoute route;

  Route(PackedRoute route) {
    this.route = route;
  }

  /** Returns every cell in order, the start and the end included. */
  public List<Cell> cells() {
    return new Cells(route.cells());
  }

  /** Returns the last cell, which is the goal that was reached. */
  public Cell end() {
    return PackedCell.cell(route.cells()[steps()]);
  }

  /** Returns the number of steps: one less than the number of cells. */
  public int steps() {
    return route.steps();
  }

  /** Returns the distance walked: √2 for an eight-way diagonal, and 1 for any other step. */
  public double length() {
    return route.length();
  }

  /** Returns the sum of each step's length times the cost of the cell that it enters. */
  public double cost() {
    return route.cost();
  }

  Cell firstStep() {
    return route.firstStep();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Route that
        && cost() == that.cost()
        && Arrays.equals(route.cells(), that.route.cells());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(route.cells());
  }

  /** Returns the ends and the steps, as in {@code 0,0 to 2,2 in 4 steps}. */
  @Override
  public String toString() {
    return cells().get(0) + " to " + end() + " in " + counted(steps(), "step");
  }

  private static final class Cells extends AbstractList<Cell> implements RandomAccess {
    private final long[] points;

    Cells(long[] points) {
      this.points = points;
    }

    @Override
    public Cell get(int index) {
      return PackedCell.cell(points[index]);
    }

    @Override
    public int size() {
      return points.length;
    }
  }
}
