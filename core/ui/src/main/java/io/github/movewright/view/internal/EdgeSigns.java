package io.github.movewright.view.internal;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Columns;

/** Finds the signs between a panel's cells, which either of two neighbours may hold. */
public final class EdgeSigns {
  private static final int WIDEST = 8;

  private EdgeSigns() {}

  /** Returns the printable sign on one side of a cell, which is empty on the panel's own edge. */
  public static String at(Grid<Tile> tiles, int x, int y, Direction side) {
    if (!tiles.contains(x + side.dx(), y + side.dy())) {
      return "";
    }
    Tile beyond = tiles.get(x + side.dx(), y + side.dy());
    String sign =
        tiles
            .get(x, y)
            .signs()
            .getOrDefault(side, beyond.signs().getOrDefault(side.opposite(), ""));
    return sign.isEmpty() ? "" : Columns.cut(Printable.of(sign), WIDEST);
  }
}
