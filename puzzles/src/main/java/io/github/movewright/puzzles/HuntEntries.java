package io.github.movewright.puzzles;

import java.util.List;

/** What the catalogue says of the treasure hunt. */
final class HuntEntries {
  private HuntEntries() {}

  static List<Catalogue.Entry> all() {
    return List.of();
  }
}
