package io.github.movewright.grid;

import org.jspecify.annotations.Nullable;

/**
 * A place on a grid. 0,0 is the top left. Cells sort in reading order.
 *
 * @param x the column, growing to the right
 * @param y the row, growing downwards
 */
public record Cell(int x, int y) implements Comparable<Cell> {
  /**
   * Reads a cell written as {@code x,y}, the form of {@link #toString}.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Cell parse(String text) {
    int comma = text.indexOf(',');
    try {
      return new Cell(
          Integer.parseInt(text.substring(0, Math.max(comma, 0)).strip()),
          Integer.parseInt(text.substring(comma + 1).strip()));
    } catch (NumberFormatException notCell) {
      throw new IllegalArgumentException(
          "expected a cell as x,y, such as 3,0, but got \"" + text + "\"", notCell);
    }
  }

  /** Returns the neighbour in a direction. */
  public Cell step(Direction direction) {
    return plus(direction.dx(), direction.dy());
  }

  /** Returns the cell that is so many columns to the right and rows down. */
  public Cell plus(int dx, int dy) {
    return new Cell(x + dx, y + dy);
  }

  /** Returns the Euclidean distance between the centres, exact whenever it is a whole number. */
  public double distanceTo(Cell other) {
    double dx = (double) x - other.x;
    double dy = (double) y - other.y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  @Override
  public int compareTo(Cell other) {
    return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell that && x == that.x && y == that.y;
  }

  // Sets, lists and records add their parts' hashes up. Any hash that is linear in x and y, as a
  // record's own is, would then make states collide whenever one piece moves as another moves back.
  @Override
  public int hashCode() {
    return Hashes.of(x, y);
  }

  @Override
  public String toString() {
    return x + "," + y;
  }
}
