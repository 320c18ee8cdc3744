package io.github.movewright.benchmarks;

import java.nio.file.Path;
import java.util.Optional;

/** Outside data named on the command line. Without it, benchmarks use seeded inputs. */
public final class Inputs {
  static final String MAPS = "movewright.maps";
  static final String SUDOKUS = "movewright.sudokus";

  private Inputs() {}

  /**
   * Returns the folder of Moving AI files. The parameter {@code map} then names one of its maps.
   */
  public static Optional<Path> maps() {
    return Optional.ofNullable(System.getProperty(MAPS)).map(Path::of);
  }

  /** Returns the file of Sudoku puzzles. */
  public static Optional<Path> sudokus() {
    return Optional.ofNullable(System.getProperty(SUDOKUS)).map(Path::of);
  }
}
