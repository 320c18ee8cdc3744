package example;

import io.github.movewright.design.Generator;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.nio.file.Path;

/** Invents levels of {@link Ice}, and writes twenty of them as the pack that the game ships. */
final class IceLevels {
  /** The generator shuffles these cells, so they say how large a level is and what it holds. */
  static final String EXAMPLE =
      """
      @***.....
      #########
      .........
      .........
      .........
      .........
      .........
      """;

  static final Generator<Grid<Character>> GENERATOR =
      Ice.FORMAT.generator(EXAMPLE).where("at least 3 moves", rating -> rating.moves() >= 3);

  public static void main(String[] args) throws IOException {
    Ice.FORMAT
        .pack(GENERATOR.pack(20, 7).orElseThrow())
        .write(Path.of("src/main/resources/ice.txt"));
  }
}
