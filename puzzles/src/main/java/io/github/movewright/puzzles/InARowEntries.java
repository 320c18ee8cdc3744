package io.github.movewright.puzzles;

import java.util.List;

/** What the catalogue says of the games of marks in a row. */
final class InARowEntries {
  private InARowEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of();
  }
}
