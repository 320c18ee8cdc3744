package io.github.movewright.view.internal;

import io.github.movewright.view.Cursor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Follows pieces from cell to cell by the routes of the moves, so that they glide although the
 * game's states do not tell them apart. Immutable.
 */
public final class PieceIds {
  /** Before any move. */
  public static final PieceIds NONE = new PieceIds(Map.of(), List.of(), 0);

  /** Whatever was in a cell after so many moves, wherever it is now. */
  public record Id(Cursor origin, int since) {}

  private final Map<Cursor, Id> moved;
  private final List<List<Cursor>> lastRoutes;
  private final int moves;

  private PieceIds(Map<Cursor, Id> moved, List<List<Cursor>> lastRoutes, int moves) {
    this.moved = moved;
    this.lastRoutes = lastRoutes;
    this.moves = moves;
  }

  /** Returns the ids after a move, which has one route for each cell of its piece. */
  public PieceIds after(List<List<Cursor>> routes) {
    if (routes.isEmpty() || routes.get(0).size() < 2) {
      return this;
    }
    Map<Cursor, Id> next = new HashMap<>(moved);
    routes.forEach(route -> next.put(route.get(0), new Id(route.get(0), moves + 1)));
    routes.forEach(route -> next.put(route.get(route.size() - 1), at(route.get(0))));
    return new PieceIds(next, routes, moves + 1);
  }

  /** Returns whether any piece has moved. */
  public boolean hasMoved() {
    return moves > 0;
  }

  /** Returns the id of what is in a cell. */
  public Id at(Cursor cell) {
    return moved.getOrDefault(cell, new Id(cell, 0));
  }

  /** Returns the cells at which the last move stopped on its way to a cell. */
  public List<Cursor> stopsBefore(Cursor cell) {
    for (List<Cursor> route : lastRoutes) {
      if (route.get(route.size() - 1).equals(cell)) {
        return route.subList(1, route.size() - 1);
      }
    }
    return List.of();
  }
}
