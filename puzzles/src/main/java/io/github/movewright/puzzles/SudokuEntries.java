package io.github.movewright.puzzles;

import java.util.List;

/** What the catalogue says of the Sudoku. */
final class SudokuEntries {
  private SudokuEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of();
  }
}
