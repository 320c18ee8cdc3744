package io.github.movewright.path;

import io.github.movewright.grid.Cell;

/**
 * Numbers a terrain's cells row by row inside a border of blocked cells, so that a neighbour is one
 * addition away and no search checks for an edge.
 */
final class Layout {
  private static final int INDEX_BITS = 28;

  final int width;
  final int height;
  final int stride;
  final int size;
  private final int[] offsets = new int[Ways.ALL];

  // Finding a cell's row is in every inner loop, and a multiplication is quicker than a division.
  private final long reciprocal;
  private final int reciprocalShift;

  Layout(int width, int height) {
    this.width = width;
    this.height = height;
    stride = width + 2;
    size = stride * (height + 2);
    reciprocalShift = INDEX_BITS + Integer.SIZE - Integer.numberOfLeadingZeros(stride);
    reciprocal = (1L << reciprocalShift) / stride + 1;
    for (int way = 0; way < Ways.ALL; way++) {
      offsets[way] = Ways.dy(way) * stride + Ways.dx(way);
    }
  }

  boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  void requireInside(int x, int y) {
    if (!contains(x, y)) {
      throw new IndexOutOfBoundsException(
          "the cell " + new Cell(x, y) + " is outside the terrain of " + this);
    }
  }

  /** Returns the number of a user's cell, which must be inside. */
  int checkedIndex(Cell cell) {
    requireInside(cell.x(), cell.y());
    return index(cell.x(), cell.y());
  }

  int index(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  /** Returns the number of the cell at a place in reading order, counted without the border. */
  int indexOfPlace(int place) {
    return index(place % width, place / width);
  }

  int x(int index) {
    return index - (y(index) + 1) * stride - 1;
  }

  int y(int index) {
    return (int) ((index * reciprocal) >>> reciprocalShift) - 1;
  }

  Cell cell(int index) {
    return new Cell(x(index), y(index));
  }

  long point(int index) {
    return Point.of(x(index), y(index));
  }

  int offset(int way) {
    return offsets[way];
  }

  @Override
  public String toString() {
    return width + " by " + height;
  }
}
