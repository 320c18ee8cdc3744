package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.sudoku.Sudoku;
import java.util.List;

/** What the catalogue says of the Sudoku. */
final class SudokuEntries {
  private SudokuEntries() {}

  static List<Catalogue.Entry> all() {
    Playable sudoku =
        Playable.of("sudoku", "Sudoku", settings -> Sudoku.from(settings).presentation())
            .withSummary("Fill the grid so that no row, column or box repeats a digit")
            .withOption("size", 9, "4, 6, 9 or 16", 4, 6, 9, 16)
            .withOption("difficulty", "medium", "easy, medium or hard", "easy", "medium", "hard")
            .withOpenSeed()
            .withPreset("Easy", Settings.empty().with("difficulty", "easy"))
            .withPreset("Medium", Settings.empty())
            .withPreset("Hard", Settings.empty().with("difficulty", "hard"))
            .withPreset("4 by 4", Settings.empty().with("size", 4).with("difficulty", "easy"))
            .withPreset("6 by 6", Settings.empty().with("size", 6))
            .withPreset("16 by 16", Settings.empty().with("size", 16).with("difficulty", "easy"));
    return List.of(
        new Catalogue.Entry(
            sudoku,
            new Catalogue.FileOption(
                "givens", "a puzzle of your own, in place of a generated one", true),
            new Catalogue.FileOption("number", "which puzzle of that file, from 1", false)));
  }
}
