package io.github.movewright.grid;

/** The four ways to a neighbouring cell, clockwise from the top. */
public enum Direction {
  /** Towards row 0. */
  UP(0, -1),
  /** Away from column 0. */
  RIGHT(1, 0),
  /** Away from row 0. */
  DOWN(0, 1),
  /** Towards column 0. */
  LEFT(-1, 0);

  private static final Direction[] CLOCKWISE = values();

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** Returns the change of column: -1, 0 or 1. */
  public int dx() {
    return dx;
  }

  /** Returns the change of row: -1, 0 or 1. */
  public int dy() {
    return dy;
  }

  /** Returns the direction a quarter turn clockwise. */
  public Direction clockwise() {
    return CLOCKWISE[(ordinal() + 1) % 4];
  }

  /** Returns the way back. */
  public Direction opposite() {
    return CLOCKWISE[(ordinal() + 2) % 4];
  }
}
