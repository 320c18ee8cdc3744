package io.github.movewright.view.internal.paint;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import io.github.movewright.view.internal.EdgeSigns;

/** Paints the signs between cells, each on a patch of ground that hides the line behind it. */
record SignRenderer(Canvas canvas, Palette palette, Viewport viewport) {
  private static final int SMALLEST_CELL = 8;

  /** A less-than sign, in hundredths of a cell. A font's own would be off centre once turned. */
  private static final Outline LESS = Outline.parse("M6 -8L-6 0L6 8");

  /** Returns how far a sign may reach into its two cells. */
  static int reach(int cell) {
    return cell / 4 + 2;
  }

  /** Paints the signs on the left and at the top of a cell. */
  void paint(Cell cell) {
    paint(cell, Direction.LEFT);
    paint(cell, Direction.UP);
  }

  private void paint(Cell cell, Direction side) {
    String sign = EdgeSigns.at(viewport.panel().tiles(), cell.x(), cell.y(), side);
    if (sign.isEmpty()) {
      return;
    }
    Box box = viewport.boxOf(cell);
    int size = box.height();
    if (size < SMALLEST_CELL) {
      return;
    }
    int x = box.x() + (side == Direction.UP ? box.width() / 2 : 0);
    int y = box.y() + (side == Direction.UP ? 0 : size / 2);
    int columns = Math.max(Columns.width(sign), 1);
    int down = (size + 4) / 7;
    int across = columns == 1 ? down : size * 9 / 50;
    Box patch = new Box(x - across, y - down, 2 * across + 1, 2 * down + 1);
    int ink = palette.of(Colour.ORANGE);
    canvas.fill(patch, down, palette.ground());
    if (sign.equals("<") || sign.equals(">")) {
      int degrees = (sign.equals("<") ? 0 : 180) + (side == Direction.UP ? 90 : 0);
      canvas.save(x + 0.5, y + 0.5, degrees, size / 100.0, size / 100.0);
      canvas.strokePath(LESS, 4.5, ink, 1);
      canvas.restore();
    } else {
      int letters = size / Math.max(4, 2 * columns);
      canvas.glyph(sign, Columns.ascii(sign), patch, new TextStyle(letters, true, ink));
    }
  }
}
