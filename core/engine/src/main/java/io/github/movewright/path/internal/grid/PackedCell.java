package io.github.movewright.path.internal.grid;

import io.github.movewright.grid.Cell;

/** A column and a row in one {@code long}, packed so that adding two points adds both parts. */
public final class PackedCell {
  private PackedCell() {}

  /** Packs a column and a row. */
  public static long of(int x, int y) {
    return ((long) y << 32) + x;
  }

  /** Packs a cell. */
  public static long of(Cell cell) {
    return of(cell.x(), cell.y());
  }

  /** Returns the column. */
  public static int x(long point) {
    return (int) point;
  }

  /** Returns the row. */
  public static int y(long point) {
    return (int) ((point - x(point)) >> 32);
  }

  /** Unpacks a cell. */
  public static Cell cell(long point) {
    return new Cell(x(point), y(point));
  }
}
