package io.github.movewright.path;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.PackedCellList;
import java.util.List;

/**
 * A way from one cell to another, a step at a time.
 *
 * @param cells every cell in order, the start and the end included
 * @param length the distance walked: √2 for an eight-way diagonal, and 1 for any other step
 * @param cost the sum of each step's length times the cost of the cell that it enters, and of any
 *     {@linkplain Pathfinder#withExtraCost extra costs}
 */
public record Route(List<Cell> cells, double length, double cost) {
  /**
   * Copies the cells.
   *
   * @throws IllegalArgumentException if there are none
   */
  public Route {
    cells = cells instanceof PackedCellList ? cells : List.copyOf(cells);
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("a route needs at least the cell where it starts");
    }
  }

  /** Returns the last cell, which is the goal that was reached. */
  public Cell end() {
    return cells.get(steps());
  }

  /** Returns the number of steps: one less than the number of cells. */
  public int steps() {
    return cells.size() - 1;
  }

  /** Returns the ends and the steps, as in {@code 0,0 to 2,2 in 4 steps}. */
  @Override
  public String toString() {
    return cells.get(0) + " to " + end() + " in " + counted(steps(), "step");
  }
}
