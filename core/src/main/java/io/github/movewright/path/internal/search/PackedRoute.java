package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.PackedCell;
import io.github.movewright.path.internal.grid.Ways;

/**
 * A route as a search returns it.
 *
 * @param cells every cell in order, each a {@link PackedCell}
 * @param length the distance walked
 * @param cost the sum of each step's length times the cost of the cell that it enters
 */
@SuppressWarnings("ArrayRecordComponent") // only carried to a Route, and never compared
public record PackedRoute(long[] cells, double length, double cost) {
  /** Returns a route of steps that are all straight and cost 1. */
  static PackedRoute straight(long[] cells) {
    return new PackedRoute(cells, cells.length - 1, cells.length - 1);
  }

  static double lengthOf(int steps, int diagonals) {
    return steps - diagonals + diagonals * Ways.DIAGONAL_LENGTH;
  }

  Cell firstStep() {
    return PackedCell.cell(cells[Math.min(1, steps())]);
  }

  int steps() {
    return cells.length - 1;
  }
}
