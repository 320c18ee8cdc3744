package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.Refusal;

/** Why a digit cannot be written or erased. */
public enum SudokuRefusal implements Refusal {
  /** The cell is part of the puzzle. */
  GIVEN("a given cannot be changed"),
  /** The cell is as the move would leave it. */
  NO_CHANGE("that would change nothing"),
  /** The digit is negative or above the size. */
  NO_SUCH_DIGIT("this grid has no such digit"),
  /** The grid has no such cell. */
  OFF_GRID("that cell is off the grid"),
  /** The puzzle is solved. */
  GAME_OVER("the puzzle is solved");

  private final String reason;

  SudokuRefusal(String reason) {
    this.reason = reason;
  }

  @Override
  public String reason() {
    return reason;
  }
}
