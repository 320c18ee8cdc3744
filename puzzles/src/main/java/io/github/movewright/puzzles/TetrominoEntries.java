package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.tetromino.Tetromino;
import java.util.List;

/** What the catalogue says of the falling blocks. */
final class TetrominoEntries {
  private TetrominoEntries() {}

  static List<Catalogue.Entry> all() {
    Playable blocks =
        Playable.of(
                "tetromino", "Falling blocks", settings -> Tetromino.from(settings).presentation())
            .withSummary("Fit falling blocks into full lines")
            .withOption("width", 10, "columns, from 4 to 500")
            .withOption("height", 20, "rows, from 4 to 500")
            .withOption("level", 1, "the level to start at, from 1 to 20")
            .withSeed()
            .withPreset("Gentle", Settings.empty())
            .withPreset("Brisk", Settings.empty().with("level", 5))
            .withPreset("Fast", Settings.empty().with("level", 10))
            .withPreset("Narrow", Settings.empty().with("width", 6));
    return List.of(new Catalogue.Entry(blocks));
  }
}
