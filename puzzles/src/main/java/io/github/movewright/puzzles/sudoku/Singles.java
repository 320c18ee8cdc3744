package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** The two deductions that every player knows. Seeded puzzles rest on what they can solve. */
final class Singles {
  private record Single(int index, int digit) {}

  private final GridShape shape;

  /** For each blank cell, the bits of the digits that fit; digit 1 is bit 1. */
  private final int[] fitting;

  private final boolean[] filled;

  Singles(SudokuGrid grid) {
    shape = grid.shape;
    fitting = new int[shape.area];
    filled = new boolean[shape.area];
    Arrays.fill(fitting, (2 << shape.size) - 2);
    for (int index = 0; index < shape.area; index++) {
      if (grid.at(index) != 0) {
        fill(index, grid.at(index));
      }
    }
  }

  /** Returns whether singles alone fill a grid, which proves that it has one solution. */
  static boolean solve(SudokuGrid grid) {
    Singles singles = new Singles(grid);
    for (int left = grid.blanks(); left > 0; left--) {
      Optional<Single> next = singles.next();
      if (next.isEmpty()) {
        return false;
      }
      singles.fill(next.get().index(), next.get().digit());
    }
    return true;
  }

  private Optional<Single> next() {
    for (int index = 0; index < shape.area; index++) {
      if (Integer.bitCount(fitting[index]) == 1) {
        return Optional.of(new Single(index, Integer.numberOfTrailingZeros(fitting[index])));
      }
    }
    for (GridShape.Unit unit : GridShape.UNITS) {
      for (int number = 0; number < shape.size; number++) {
        Optional<Single> hidden = hiddenIn(unit, number);
        if (hidden.isPresent()) {
          return hidden;
        }
      }
    }
    return Optional.empty();
  }

  /** Returns a blank cell in which no digit fits, if there is one. */
  Optional<Cell> deadCell() {
    return IntStream.range(0, shape.area)
        .filter(index -> !filled[index] && fitting[index] == 0)
        .mapToObj(shape::cell)
        .findFirst();
  }

  private Optional<Single> hiddenIn(GridShape.Unit unit, int number) {
    int once = 0;
    int twice = 0;
    for (int place = 0; place < shape.size; place++) {
      int digits = fitting[shape.member(unit, number, place)];
      twice |= once & digits;
      once |= digits;
    }
    for (int place = 0; once != twice && place < shape.size; place++) {
      int index = shape.member(unit, number, place);
      int lone = fitting[index] & ~twice;
      if (lone != 0) {
        return Optional.of(new Single(index, Integer.numberOfTrailingZeros(lone)));
      }
    }
    return Optional.empty();
  }

  private void fill(int index, int digit) {
    filled[index] = true;
    fitting[index] = 0;
    for (GridShape.Unit unit : GridShape.UNITS) {
      int number = shape.numberOf(unit, index);
      for (int place = 0; place < shape.size; place++) {
        fitting[shape.member(unit, number, place)] &= ~(1 << digit);
      }
    }
  }
}
