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
                "Sudoku",
                "Fill the grid so that no row, column or box repeats a digit",
                settings -> Sudoku.from(settings).presentation())
            .withOption("size", 9, "4, 6, 9 or 16", 4, 6, 9, 16)
            .withOption("difficulty", "medium", "easy, medium or hard", "easy", "medium", "hard")
            .withSeed()
            .withFileOption(
                "givens",
                Catalogue.Option.Kind.FILE,
                "a puzzle of your own, in place of a generated one")
            .withFileOption(
                "number", Catalogue.Option.Kind.VALUE, "which puzzle of that file, from 1")
            .withPreset("Easy", "difficulty", "easy")
            .withPreset("Medium")
            .withPreset("Hard", "difficulty", "hard")
            .withPreset("4 by 4", "size", 4, "difficulty", "easy")
            .withPreset("6 by 6", "size", 6)
            .withPreset("16 by 16", "size", 16, "difficulty", "easy"));
  }
}
