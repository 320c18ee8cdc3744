package io.github.movewright.path.internal.grid;

import io.github.movewright.grid.Cell;

/**
 * Numbers a terrain's cells row by row inside a border of blocked cells, so that a neighbour is one
 * addition away and no search checks for an edge.
 */
public final class CellIndex {
  private static final int INDEX_BITS = 28;

  public final int width;
  public final int height;
  public final int stride;
  public final int size;
  private final int[] offsets = new int[Ways.ALL];

  // Finding a cell's row is in every inner loop, and a multiplication is quicker than a division.
  private final long reciprocal;
  private final int reciprocalShift;

  /** Numbers a rectangle of at most {@link CostMap#MOST_CELLS} cells. */
  public CellIndex(int width, int height) {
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

  /** Returns whether a cell is inside the border. */
  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /** Throws, naming the cell and the size, unless a user's cell is inside. */
  public void requireInside(Cell cell) {
    if (!contains(cell.x(), cell.y())) {
      throw new IndexOutOfBoundsException(
          "the cell " + cell + " is outside the terrain of " + this);
    }
  }

  /** Returns the number of a user's cell, which must be inside. */
  public int checked(Cell cell) {
    requireInside(cell);
    return of(cell.x(), cell.y());
  }

  /** Returns the number of a cell. */
  public int of(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  /** Returns the number of the cell at a place in reading order, counted without the border. */
  int ofPlace(int place) {
    return of(place % width, place / width);
  }

  /** Returns the column of a numbered cell. */
  public int x(int index) {
    return index - (y(index) + 1) * stride - 1;
  }

  /** Returns the row of a numbered cell. */
  public int y(int index) {
    return (int) ((index * reciprocal) >>> reciprocalShift) - 1;
  }

  /** Returns the cell with a number. */
  public Cell cell(int index) {
    return new Cell(x(index), y(index));
  }

  /** Returns a numbered cell as a {@link PackedCell}. */
  public long packed(int index) {
    return PackedCell.of(x(index), y(index));
  }

  /** Returns what a step adds to a cell's number. */
  public int offset(int way) {
    return offsets[way];
  }

  @Override
  public String toString() {
    return width + " by " + height;
  }
}
