package io.github.movewright.puzzles.sudoku;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solution of a puzzle, and whether it is the only one. Immutable. */
public final class SudokuSolution {
  private final List<SudokuGrid> found;

  SudokuSolution(List<SudokuGrid> found) {
    this.found = List.copyOf(found);
  }

  /** Returns the filled grid. */
  public SudokuGrid grid() {
    return found.get(0);
  }

  /** Returns whether it is proved that the puzzle has no other solution. */
  public boolean isUnique() {
    return found.size() == 1;
  }

  /** Returns a second solution, if there are several. Where they differ, a given is missing. */
  public Optional<SudokuGrid> another() {
    return found.stream().skip(1).findFirst();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuSolution that && found.equals(that.found);
  }

  @Override
  public int hashCode() {
    return found.hashCode();
  }

  @Override
  public String toString() {
    return grid() + (isUnique() ? "" : " and others");
  }
}
