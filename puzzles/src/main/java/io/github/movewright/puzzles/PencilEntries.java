package io.github.movewright.puzzles;

import io.github.movewright.puzzles.pencil.Binary;
import io.github.movewright.puzzles.pencil.LightUp;
import io.github.movewright.puzzles.pencil.Stars;
import io.github.movewright.puzzles.pencil.Towers;
import java.util.List;
import java.util.stream.Stream;

/** What the catalogue says of the genres of logic puzzle. */
final class PencilEntries {
  private PencilEntries() {}

  static List<Catalogue.Entry> all() {
    return Stream.of(LightUp.GENRE, Towers.GENRE, Binary.GENRE, Stars.GENRE)
        .map(genre -> new Catalogue.Entry(genre.playable()))
        .toList();
  }
}
