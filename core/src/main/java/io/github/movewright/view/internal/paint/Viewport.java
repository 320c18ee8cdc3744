package io.github.movewright.view.internal.paint;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.internal.Columns;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Tile;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One panel, placed in a picture.
 *
 * @param shown the cells that are in sight
 * @param area the pixels that they take
 */
public record Viewport(Panel panel, Optional<Cell> cursor, Box shown, Box area) {
  /** Returns the panel's style. */
  public Panel.Style style() {
    return panel.style();
  }

  /**
   * Returns whether another viewport differs from this one in no more than its tiles and cursor.
   */
  public boolean isPlacedAs(Viewport other) {
    return shown.equals(other.shown)
        && area.equals(other.area)
        && style() == other.style()
        && heading().equals(other.heading());
  }

  /** Returns the pixels of a cell. */
  public Box boxOf(Cell cell) {
    return new Box(
        area.x() + (cell.x() - shown.x()) * cellWidth(),
        area.y() + (cell.y() - shown.y()) * cellHeight(),
        cellWidth(),
        cellHeight());
  }

  /** Returns the cell at a pixel, if there is one. */
  public Optional<Cell> cellAt(int x, int y) {
    return x < area.x() || x >= area.right() || y < area.y() || y >= area.bottom()
        ? Optional.empty()
        : Optional.of(nearest(x, y));
  }

  /** Hands over the cells that touch a box of pixels, in reading order. */
  public void forEachCellIn(Box pixels, Consumer<Cell> action) {
    if (pixels.right() <= area.x()
        || pixels.x() >= area.right()
        || pixels.bottom() <= area.y()
        || pixels.y() >= area.bottom()) {
      return;
    }
    Cell first = nearest(pixels.x(), pixels.y());
    Cell last = nearest(pixels.right() - 1, pixels.bottom() - 1);
    for (int y = first.y(); y <= last.y(); y++) {
      for (int x = first.x(); x <= last.x(); x++) {
        action.accept(new Cell(x, y));
      }
    }
  }

  /** Returns a cell's tile, with the thick borders that its neighbours put against it. */
  public Tile tileAt(Cell cell) {
    Grid<Tile> tiles = panel.tiles();
    Tile tile = tiles.get(cell);
    for (Direction side : Direction.values()) {
      Cell next = cell.step(side);
      if (tiles.contains(next) && tiles.get(next).hasBorder(side.opposite())) {
        tile = tile.withBorder(side);
      }
    }
    return tile;
  }

  /** Paints the title and what lies under the cells. */
  public void paintGround(Canvas canvas) {
    boolean ruled = style() == Panel.Style.BOARD;
    if (ruled) {
      canvas.fill(
          new Box(area.x(), area.y(), area.width() + 1, area.height() + 1), 0, Palette.RULE);
    }
    canvas.fill(ruled ? area : area.inset(-4), ruled ? 0 : 8, Palette.GROUND);
    if (!heading().isEmpty()) {
      Box room =
          new Box(
              area.x(),
              area.y() - ScreenLayout.TITLE,
              area.width() + ScreenLayout.GAP / 2,
              ScreenLayout.TITLE - 6);
      TextStyle textStyle = new TextStyle(13, true, Palette.FAINT);
      canvas.words(fitted(heading(), room, textStyle), room, textStyle);
    }
  }

  /** Paints the cursor, if it is in this viewport. */
  public void paintCursor(Canvas canvas) {
    cursor.ifPresent(
        cell -> canvas.outline(boxOf(cell).inset(2), cellHeight() / 8, 2, Palette.ACCENT));
  }

  /** Returns as much of a text as a box is likely to hold, in any common font. */
  static String fitted(String text, Box room, TextStyle textStyle) {
    String whole = Printable.of(text);
    int columns = Math.max(room.width() * 100 / (textStyle.size() * 56), 2);
    return Columns.width(whole) <= columns ? whole : Columns.cut(whole, columns - 1) + "…";
  }

  private String heading() {
    Grid<Tile> tiles = panel.tiles();
    if (shown.width() == tiles.width() && shown.height() == tiles.height()) {
      return panel.title();
    }
    Cell last = new Cell(shown.right() - 1, shown.bottom() - 1);
    return (panel.title() + " (" + new Cell(shown.x(), shown.y()) + " to " + last + ")").strip();
  }

  private Cell nearest(int x, int y) {
    return new Cell(
        shown.x() + Math.max(0, Math.min((x - area.x()) / cellWidth(), shown.width() - 1)),
        shown.y() + Math.max(0, Math.min((y - area.y()) / cellHeight(), shown.height() - 1)));
  }

  private int cellWidth() {
    return area.width() / shown.width();
  }

  private int cellHeight() {
    return area.height() / shown.height();
  }
}
