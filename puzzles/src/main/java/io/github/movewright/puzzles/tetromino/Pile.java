package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A field's walls and settled cells. Only the rows up to the highest settled cell are stored. */
final class Pile {
  private static final int LONGEST_SIDE = 1 << 26;

  private final int width;
  private final int height;
  private final PileRow blank;
  private final @Nullable RowTree fromFloor;

  private Pile(int height, PileRow blank, @Nullable RowTree fromFloor) {
    this.width = blank.letters().width();
    this.height = height;
    this.blank = blank;
    this.fromFloor = fromFloor;
  }

  static Pile empty(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
      throw new IllegalArgumentException(
          "a field's sides are from 1 to " + LONGEST_SIDE + ", but got " + width + " by " + height);
    }
    return new Pile(height, PileRow.blank(width), null);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** The highest row with a settled cell, or the height if there is none. */
  int top() {
    return height - RowTree.size(fromFloor);
  }

  PileRow row(int y) {
    return RowTree.get(fromFloor, height - 1 - y, blank);
  }

  boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /** Returns what is in the way of a piece that is moved down by some rows, if anything. */
  @Nullable Obstacle obstacle(Piece piece, int down) {
    PieceShape shape = piece.shape();
    Obstacle found = null;
    for (int cell = 0; cell < PieceShape.CELLS; cell++) {
      int x = piece.position().x() + shape.x(cell);
      int y = piece.position().y() + shape.y(cell) + down;
      if (!contains(x, y)) {
        return Obstacle.EDGE;
      }
      if (y >= top() && row(y).letter(x) != PileRow.EMPTY) {
        found = Obstacle.SETTLED_CELL;
      }
    }
    return found;
  }

  /** Whether a cell is empty, with a settled cell just above it. */
  boolean isRoofedGap(int x, int y) {
    return contains(x, y - 1)
        && row(y).letter(x) == PileRow.EMPTY
        && row(y - 1).letter(x) != PileRow.EMPTY;
  }

  /** Returns how many rows a piece can fall. The air above the pile is crossed in one step. */
  int fall(Piece piece) {
    int rows = Math.max(0, top() - 1 - piece.bottom());
    while (obstacle(piece, rows + 1) == null) {
      rows++;
    }
    return rows;
  }

  /** Settles a piece that rests on the floor or on settled cells. */
  Pile with(Piece piece) {
    PieceShape shape = piece.shape();
    RowTree rows = fromFloor;
    int cell = PieceShape.CELLS - 1;
    for (int y = piece.bottom(); cell >= 0; y--) {
      PileRow row = row(y);
      for (; cell >= 0 && piece.position().y() + shape.y(cell) == y; cell--) {
        row = row.with(piece.position().x() + shape.x(cell), piece.kind());
      }
      rows = RowTree.with(rows, height - 1 - y, row);
    }
    return new Pile(height, blank, rows);
  }

  /** Returns a pile of this size that is made of the rows drawn, the last on the floor. */
  Pile drawn(List<String> pictures) {
    if (pictures.size() > height) {
      throw new IllegalArgumentException(
          "expected at most " + height + " rows, but got " + pictures.size());
    }
    RowTree rows = null;
    for (int index = pictures.size() - 1; index >= 0; index--) {
      rows = RowTree.with(rows, RowTree.size(rows), drawnRow(pictures.get(index)));
    }
    return trimmed(rows);
  }

  /** The highest row that is full, or the height if there is none. */
  int highestLine() {
    return height - 1 - RowTree.lastFull(fromFloor);
  }

  Pile without(int y) {
    return trimmed(RowTree.without(fromFloor, height - 1 - y));
  }

  /** Returns the letter in a cell, which a caller has named and so may be anywhere. */
  char letterAt(Cell cell) {
    requireInside(cell);
    return row(cell.y()).letter(cell.x());
  }

  void requireInside(Cell cell) {
    if (!contains(cell.x(), cell.y())) {
      throw new IndexOutOfBoundsException(
          "the cell " + cell + " is outside the field of " + width + " by " + height);
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // a shared tree spares comparing its rows
  public boolean equals(@Nullable Object other) {
    return other instanceof Pile that
        && width == that.width
        && height == that.height
        && top() == that.top()
        && (fromFloor == that.fromFloor
            || IntStream.range(top(), height).allMatch(y -> row(y).equals(that.row(y))));
  }

  @Override
  public int hashCode() {
    int hash = 31 * width + height;
    for (int y = top(); y < height; y++) {
      hash = 31 * hash + row(y).letters().hashCode();
    }
    return hash;
  }

  private PileRow drawnRow(String picture) {
    if (picture.length() != width) {
      throw new IllegalArgumentException(
          "expected a row of " + width + " cells, but got \"" + picture + "\"");
    }
    PileRow row = blank;
    for (int x = 0; x < width; x++) {
      if (picture.charAt(x) != PileRow.EMPTY) {
        row = row.with(x, Kind.of(picture.charAt(x)));
      }
    }
    return row;
  }

  private Pile trimmed(@Nullable RowTree rows) {
    RowTree kept = rows;
    while (kept != null && RowTree.get(kept, RowTree.size(kept) - 1, blank).filled() == 0) {
      kept = RowTree.without(kept, RowTree.size(kept) - 1);
    }
    return new Pile(height, blank, kept);
  }
}
