package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import java.util.Objects;
import java.util.Optional;

/**
 * One event of a mouse or a finger, as a front end passes it on. The controller makes clicks,
 * drags, long presses and swipes of them.
 *
 * @param kind what happened
 * @param cursor the cell under the pointer, if there is one
 * @param x pixels from the left of anything that stays in place
 * @param y pixels from its top
 * @param cellSize the side of a cell, in pixels
 */
public record Pointer(Kind kind, Optional<Cursor> cursor, double x, double y, double cellSize) {
  private static final int USUAL_CELL = 40;

  /** What a pointer does. */
  public enum Kind {
    /** The first button goes down. */
    DOWN,
    /** The second button goes down. */
    SECOND,
    /** A finger comes down. */
    TOUCH,
    /** The pointer moves while it is down. */
    MOVE,
    /** The button or the finger comes up. */
    UP,
    /** The press ends with no effect, as when a second finger begins a pinch. */
    CANCEL
  }

  /** Checks the parts. */
  public Pointer {
    Objects.requireNonNull(kind, "kind");
    Objects.requireNonNull(cursor, "cursor");
    if (!(cellSize >= 1) || !Double.isFinite(x + y + cellSize)) {
      throw new IllegalArgumentException(
          "a pointer needs a finite place and a cell of a pixel or more, but got "
              + x
              + ","
              + y
              + " and "
              + cellSize);
    }
  }

  /** Returns an event on a cell, for a front end or a test that has no pixels. */
  public static Pointer on(Kind kind, Cursor cursor) {
    Cell cell = cursor.cell();
    // Cells of different panels must not seem to be in one place.
    double x = (cell.x() + cursor.panel() / 2.0) * USUAL_CELL;
    return new Pointer(kind, Optional.of(cursor), x, cell.y() * USUAL_CELL, USUAL_CELL);
  }

  /** Returns an event outside all cells, for a front end or a test that has no pixels. */
  public static Pointer outside(Kind kind) {
    return new Pointer(kind, Optional.empty(), -USUAL_CELL, -USUAL_CELL, USUAL_CELL);
  }
}
