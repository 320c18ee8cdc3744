package io.github.movewright.puzzles;

import java.util.List;

/** What the catalogue says of the rivers. */
final class RiverEntries {
  private RiverEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of();
  }
}
