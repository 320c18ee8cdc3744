package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A size of grid with its boxes. Cells are numbered in reading order. */
enum GridShape {
  FOUR(2, 2),
  SIX(3, 2),
  NINE(3, 3),
  SIXTEEN(4, 4);

  /** The three ways in which cells are grouped. */
  enum Unit {
    ROW,
    COLUMN,
    BOX;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static final List<GridShape> ALL = List.of(values());
  static final List<Unit> UNITS = List.of(Unit.values());

  final int boxWidth;
  final int boxHeight;
  final int size;
  final int area;

  GridShape(int boxWidth, int boxHeight) {
    this.boxWidth = boxWidth;
    this.boxHeight = boxHeight;
    size = boxWidth * boxHeight;
    area = size * size;
  }

  static GridShape of(int size) {
    return withSize(size)
        .orElseThrow(
            () -> new IllegalArgumentException("size must be 4, 6, 9 or 16, but is " + size));
  }

  static Optional<GridShape> withSize(int size) {
    return ALL.stream().filter(shape -> shape.size == size).findFirst();
  }

  static Optional<GridShape> withArea(int area) {
    return ALL.stream().filter(shape -> shape.area == area).findFirst();
  }

  Cell cell(int index) {
    return new Cell(index % size, index / size);
  }

  boolean contains(Cell cell) {
    return cell.x() >= 0 && cell.x() < size && cell.y() >= 0 && cell.y() < size;
  }

  int index(Cell cell) {
    if (!contains(cell)) {
      throw new IndexOutOfBoundsException("the cell " + cell + " is outside the grid of " + this);
    }
    return cell.y() * size + cell.x();
  }

  /** Returns which row, column or box a cell is in. */
  int numberOf(Unit unit, int index) {
    return switch (unit) {
      case ROW -> index / size;
      case COLUMN -> index % size;
      case BOX -> index / size / boxHeight * boxHeight + index % size / boxWidth;
    };
  }

  /** Returns one of the cells of a row, column or box. */
  int member(Unit unit, int number, int place) {
    return switch (unit) {
      case ROW -> number * size + place;
      case COLUMN -> place * size + number;
      case BOX -> {
        int y = number / boxHeight * boxHeight + place / boxWidth;
        yield y * size + number % boxHeight * boxWidth + place % boxWidth;
      }
    };
  }

  @Override
  public String toString() {
    return size + " by " + size;
  }
}
