package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.PackedCellList;

/** Makes routes from what a search leaves behind. */
public final class Routes {
  private Routes() {}

  /** Returns a route of steps that are all straight and cost 1. */
  static Route straight(long[] cells) {
    return new Route(new PackedCellList(cells), cells.length - 1, cells.length - 1);
  }

  /** Returns the route that distances hold between a reached cell and its source. */
  public static Route of(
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
    return new Route(
        new PackedCellList(cells), neighbours.length(steps, diagonals), distances.to(cell));
  }

  /** Returns the cell after the start, or the start if there are no steps. */
  public static Cell firstStep(Route route) {
    return route.cells().get(Math.min(1, route.steps()));
  }
}
