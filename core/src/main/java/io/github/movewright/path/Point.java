package io.github.movewright.path;

import io.github.movewright.grid.Cell;

/** A column and a row in one {@code long}, packed so that adding two points adds both parts. */
final class Point {
  private Point() {}

  static long of(int x, int y) {
    return ((long) y << 32) + x;
  }

  static long of(Cell cell) {
    return of(cell.x(), cell.y());
  }

  static int x(long point) {
    return (int) point;
  }

  static int y(long point) {
    return (int) ((point - x(point)) >> 32);
  }

  static Cell cell(long point) {
    return new Cell(x(point), y(point));
  }
}
