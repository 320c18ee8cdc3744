package io.github.movewright.puzzles;

import io.github.movewright.puzzles.tetromino.Tetromino;
import java.util.List;

/** What the catalogue says of the falling blocks. */
final class TetrominoEntries {
  private TetrominoEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of(
        Catalogue.Entry.of(
                "tetromino",
                "Falling blocks",
                "Fit falling blocks into full lines",
                settings -> Tetromino.from(settings).presentation())
            .withOption("width", 10, "columns, from 4 to 500")
            .withOption("height", 20, "rows, from 4 to 500")
            .withOption("level", 1, "the level to start at, from 1 to 20")
            .withSeed()
            .withPreset("Gentle")
            .withPreset("Brisk", "level", 5)
            .withPreset("Fast", "level", 10)
            .withPreset("Narrow", "width", 6));
  }
}
