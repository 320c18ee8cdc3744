package io.github.movewright.view.internal.paint;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import java.util.function.BiPredicate;

/**
 * Paints a board's thin lines and any thick borders round the cells from one corner to another.
 * Each straight run is one stroke, so corners are square and an SVG stays small.
 */
record GridLines(Viewport viewport, Cell first, Cell last) {
  private static final int SMALLEST_RULED_CELL = 8;

  /** Returns the width of a thick border. */
  static int thickness(int cell) {
    return cell < SMALLEST_RULED_CELL ? 1 : Math.max(2, Math.min((cell + 14) / 15, 5));
  }

  void paint(Canvas canvas, Palette palette) {
    int cell = viewport.boxOf(first).height();
    if (viewport.style() == Panel.Style.BOARD && cell >= SMALLEST_RULED_CELL) {
      paint(canvas, (at, side) -> isOnBoard(at) || isOnBoard(at.step(side)), 1, palette.rule());
    }
    paint(
        canvas,
        (at, side) -> hasBorder(at, side) || hasBorder(at.step(side), side.opposite()),
        thickness(cell),
        palette.faded(palette.text(), 82));
  }

  private void paint(Canvas canvas, BiPredicate<Cell, Direction> drawn, int width, int rgb) {
    int columns = last.x() - first.x() + 1;
    int rows = last.y() - first.y() + 1;
    for (int y = 0; y <= rows; y++) {
      line(canvas, first.plus(0, y), Direction.UP, columns, drawn, width, rgb);
    }
    for (int x = 0; x <= columns; x++) {
      line(canvas, first.plus(x, 0), Direction.LEFT, rows, drawn, width, rgb);
    }
  }

  /** Paints the top side of some cells of a row, or the left side of some cells of a column. */
  private void line(
      Canvas canvas,
      Cell start,
      Direction side,
      int count,
      BiPredicate<Cell, Direction> drawn,
      int width,
      int rgb) {
    Direction along = side == Direction.UP ? Direction.RIGHT : Direction.DOWN;
    Cell from = start;
    Cell at = start;
    for (int step = 0; step <= count; step++, at = at.step(along)) {
      if (step == count || !drawn.test(at, side)) {
        if (!at.equals(from)) {
          Box one = viewport.boxOf(from);
          Box other = viewport.boxOf(at);
          int left = one.x() - width / 2;
          int top = one.y() - width / 2;
          canvas.fill(
              new Box(left, top, other.x() - one.x() + width, other.y() - one.y() + width), 0, rgb);
        }
        from = at.step(along);
      }
    }
  }

  private boolean isOnBoard(Cell cell) {
    Grid<Tile> tiles = viewport.panel().tiles();
    return tiles.contains(cell) && !tiles.get(cell).isOffBoard();
  }

  private boolean hasBorder(Cell cell, Direction side) {
    Grid<Tile> tiles = viewport.panel().tiles();
    return tiles.contains(cell) && tiles.get(cell).hasBorder(side);
  }
}
