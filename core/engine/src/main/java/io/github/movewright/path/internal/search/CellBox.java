package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import java.util.function.IntUnaryOperator;

/** A rectangle of cells, with its last column and row included. */
record CellBox(int left, int top, int right, int bottom) {
  /** Returns the least box that holds so many numbered cells, of which there is at least one. */
  static CellBox around(CellIndex index, int count, IntUnaryOperator cells) {
    int left = index.width;
    int top = index.height;
    int right = 0;
    int bottom = 0;
    for (int position = 0; position < count; position++) {
      int cell = cells.applyAsInt(position);
      left = Math.min(left, index.x(cell));
      top = Math.min(top, index.y(cell));
      right = Math.max(right, index.x(cell));
      bottom = Math.max(bottom, index.y(cell));
    }
    return new CellBox(left, top, right, bottom);
  }

  /** Returns a box that holds every route of at most so many steps from a cell into this one. */
  CellBox routesFrom(CellIndex index, int start, double steps) {
    int x = index.x(start);
    int y = index.y(start);
    return new CellBox(
        (int) Math.max(0, (x + left - steps) / 2),
        (int) Math.max(0, (y + top - steps) / 2),
        (int) Math.min(index.width - 1, (x + right + steps) / 2),
        (int) Math.min(index.height - 1, (y + bottom + steps) / 2));
  }

  int width() {
    return right - left + 1;
  }

  int size() {
    return width() * (bottom - top + 1);
  }

  boolean contains(int x, int y) {
    return x >= left && x <= right && y >= top && y <= bottom;
  }
}
