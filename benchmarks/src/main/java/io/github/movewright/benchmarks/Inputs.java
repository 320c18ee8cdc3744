package io.github.movewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Outside data named on the command line. Without it, benchmarks use seeded inputs. */
public final class Inputs {
  static final String MAPS = "movewright.maps";
  static final String SUDOKUS = "movewright.sudokus";
  static final String TILES = "movewright.tiles";

  private Inputs() {}

  /**
   * Returns the folder of Moving AI files. The parameter {@code map} then names one of its maps.
   */
  public static Optional<Path> maps() {
    return Optional.ofNullable(System.getProperty(MAPS)).map(Path::of);
  }

  /** Returns the names of the maps in that folder, or of the seeded maps if there is none. */
  public static List<String> mapNames() throws IOException {
    if (maps().isEmpty()) {
      return List.of("rooms", "scattered");
    }
    try (Stream<Path> files = Files.list(maps().orElseThrow())) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(".map"))
          .map(name -> name.substring(0, name.length() - ".map".length()))
          .sorted()
          .toList();
    }
  }

  /** Returns the file of Korf's hundred fifteen-puzzles. */
  public static Optional<Path> tiles() {
    return Optional.ofNullable(System.getProperty(TILES)).map(Path::of);
  }

  /** Returns the file of Sudoku puzzles. */
  public static Optional<Path> sudokus() {
    return Optional.ofNullable(System.getProperty(SUDOKUS)).map(Path::of);
  }
}
