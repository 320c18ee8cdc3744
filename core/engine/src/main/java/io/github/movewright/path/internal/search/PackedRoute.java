package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.PackedCell;

/**
 * A route as a search returns it.
 *
 * @param cells every cell in order, each a {@link PackedCell}
 * @param length the distance walked
 * @param cost the sum of each step's length times the cost of the cell that it enters
 */
@SuppressWarnings("ArrayRecordComponent") // a Route compares the cells itself
public record PackedRoute(long[] cells, double length, double cost) {
  /** Returns a route of steps that are all straight and cost 1. */
  static PackedRoute straight(long[] cells) {
    return new PackedRoute(cells, cells.length - 1, cells.length - 1);
  }

  /** Returns the route that distances hold between a reached cell and its source. */
  public static PackedRoute of(
      Distances distances,
      int cell,
      boolean towardsSource,
      CellIndex index,
      Neighbourhood neighbours) {
    int steps = 0;
    for (int at = cell, before; (before = distances.before(at)) != at; at = before) {
      steps++;
    }
    long[] cells = new long[steps + 1];
    int diagonals = 0;
    for (int step = 0, at = cell; step <= steps; step++) {
      int before = distances.before(at);
      cells[towardsSource ? step : steps - step] = index.packed(at);
      diagonals += index.x(at) != index.x(before) && index.y(at) != index.y(before) ? 1 : 0;
      at = before;
    }
    return new PackedRoute(cells, neighbours.length(steps, diagonals), distances.to(cell));
  }

  /** Returns the cell after the start, or the start if there are no steps. */
  public Cell firstStep() {
    return PackedCell.cell(cells[Math.min(1, steps())]);
  }

  /** Returns one less than the number of cells. */
  public int steps() {
    return cells.length - 1;
  }
}
