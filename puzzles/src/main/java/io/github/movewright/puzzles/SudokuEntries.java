package io.github.movewright.puzzles;

import io.github.movewright.puzzles.sudoku.Sudoku;
import java.util.List;

/** What the catalogue says of the Sudoku. */
final class SudokuEntries {
  private SudokuEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of(
        Catalogue.Entry.of(
                "sudoku",
                "Fill the grid so that no row, column or box repeats a digit",
                settings -> Sudoku.from(settings).presentation())
            .withOption("size", 9, "4, 6, 9 or 16")
            .withOption("difficulty", "medium", "easy, medium or hard")
            .withSeed()
            .withFileOption("givens", "a puzzle of your own, in place of a generated one")
            .withOption("number", "which puzzle of that file, from 1"));
  }
}
