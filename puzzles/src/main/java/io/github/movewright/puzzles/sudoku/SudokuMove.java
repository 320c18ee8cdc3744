package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import java.util.Objects;

/**
 * Writing a digit into a cell, or erasing one.
 *
 * @param cell where
 * @param digit the digit, or 0 if the move erases
 */
public record SudokuMove(Cell cell, int digit) {
  /** Refuses a null cell. */
  public SudokuMove {
    Objects.requireNonNull(cell, "cell");
  }

  /** Returns the move that puts a digit into a cell, in place of any other. The digit 0 erases. */
  public static SudokuMove of(Cell cell, int digit) {
    return new SudokuMove(cell, digit);
  }

  /** Returns the move as it is saved, such as {@code 2,0=4}. */
  @Override
  public String toString() {
    return cell + "=" + digit;
  }
}
