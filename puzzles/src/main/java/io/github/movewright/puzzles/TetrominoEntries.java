package io.github.movewright.puzzles;

import io.github.movewright.puzzles.tetromino.Tetromino;
import io.github.movewright.puzzles.tetromino.TetrominoPresentation;
import java.util.List;

/** What the catalogue says of the falling blocks. */
final class TetrominoEntries {
  private TetrominoEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of(
        Catalogue.Entry.of(
                "tetromino",
                "fit falling blocks into full lines",
                settings -> TetrominoPresentation.builder(Tetromino.from(settings)).build())
            .withOption("width", 10, "columns, from 4 to 500")
            .withOption("height", 20, "rows, from 4 to 500")
            .withOption("level", 1, "the level to start at, from 1 to 20")
            .withSeed());
  }
}
