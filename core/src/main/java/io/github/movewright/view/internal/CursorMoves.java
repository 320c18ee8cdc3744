package io.github.movewright.view.internal;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;

/** Where the cursor starts and how it travels over a screen's panels. */
public final class CursorMoves {
  private CursorMoves() {}

  /** Returns where the cursor starts: at the focus, or in the middle of the first panel. */
  public static Cursor first(Screen screen) {
    Panel panel = screen.panels().get(0);
    Cell middle = new Cell((panel.tiles().width() - 1) / 2, (panel.tiles().height() - 1) / 2);
    return new Cursor(
        0, panel.focus().orElse(panel.style() == Panel.Style.LIST ? new Cell(0, 0) : middle));
  }

  /** Panels may shrink or go between one state and the next. */
  public static Cursor keptOn(Screen screen, Cursor cursor) {
    int panel = Math.min(cursor.panel(), screen.panels().size() - 1);
    Grid<Tile> tiles = screen.panels().get(panel).tiles();
    return new Cursor(
        panel,
        new Cell(
            Math.max(0, Math.min(cursor.cell().x(), tiles.width() - 1)),
            Math.max(0, Math.min(cursor.cell().y(), tiles.height() - 1))));
  }

  /** Returns where an arrow takes the cursor, which may be into the next panel. */
  public static Cursor moved(Screen screen, Cursor from, Direction direction) {
    Cell to = from.cell().step(direction);
    int panel = from.panel();
    if (to.x() < 0 && panel > 0) {
      return keptOn(screen, new Cursor(panel - 1, new Cell(Integer.MAX_VALUE, to.y())));
    }
    if (to.x() >= screen.panels().get(panel).tiles().width()
        && panel + 1 < screen.panels().size()) {
      return keptOn(screen, new Cursor(panel + 1, new Cell(0, to.y())));
    }
    return keptOn(screen, new Cursor(panel, to));
  }
}
