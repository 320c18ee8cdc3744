package io.github.movewright.puzzles;

import java.util.List;

/** What the catalogue says of the falling blocks. */
final class TetrominoEntries {
  private TetrominoEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of();
  }
}
