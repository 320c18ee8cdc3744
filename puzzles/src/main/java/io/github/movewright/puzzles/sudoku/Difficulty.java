package io.github.movewright.puzzles.sudoku;

/**
 * How hard a generated puzzle is. A <em>single</em> is a cell in which only one digit fits, or a
 * digit that fits in only one cell of a row, column or box.
 */
public enum Difficulty {
  /** Singles solve it, and half of the cells are given. */
  EASY,
  /** Singles solve it, and would not with any given taken away. */
  MEDIUM,
  /**
   * Singles do not solve it, except on 4 by 4, which has no such puzzles. It keeps any given
   * without which the solver would need more than 100 guesses, so on 16 by 16 it may have one to
   * spare.
   */
  HARD;

  static Difficulty named(String text) {
    for (Difficulty difficulty : values()) {
      if (difficulty.name().equalsIgnoreCase(text.strip())) {
        return difficulty;
      }
    }
    throw new IllegalArgumentException(
        "difficulty must be easy, medium or hard, but is \"" + text + "\"");
  }
}
