package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writing a digit into a cell, or erasing one. An immutable value. */
public final class SudokuMove {
  private final Cell cell;
  private final int digit;

  private SudokuMove(Cell cell, int digit) {
    this.cell = Objects.requireNonNull(cell, "cell");
    this.digit = digit;
  }

  /** Returns the move that puts a digit into a cell, in place of any other. The digit 0 erases. */
  public static SudokuMove of(Cell cell, int digit) {
    return new SudokuMove(cell, digit);
  }

  /** Returns the cell. */
  public Cell cell() {
    return cell;
  }

  /** Returns the digit, or 0 if the move erases. */
  public int digit() {
    return digit;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuMove that && digit == that.digit && cell.equals(that.cell);
  }

  @Override
  public int hashCode() {
    return 31 * cell.hashCode() + digit;
  }

  /** Returns the move as it is saved, such as {@code 2,0=4}. */
  @Override
  public String toString() {
    return cell + "=" + digit;
  }
}
