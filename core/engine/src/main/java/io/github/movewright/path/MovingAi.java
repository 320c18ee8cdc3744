package io.github.movewright.path;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.path.internal.movingai.MapReader;
import io.github.movewright.path.internal.movingai.ScenarioReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads the {@code .map} and {@code .scen} files of the Moving AI grid benchmarks. Any line ending,
 * blank lines, a byte order mark, tabs or spaces, and letters in either case are fine.
 *
 * <p>In a map, {@code .}, {@code G} and {@code S} are land, and {@code @}, {@code O} and {@code T}
 * are blocked. {@code W} is water, which can be crossed and left, but not entered from land; no
 * diagonal cuts a corner of the shore. A map is at most 2<sup>20</sup> cells wide. In a scenario, a
 * length of 0 between different cells means that there is no route.
 */
public final class MovingAi {
  private MovingAi() {}

  /**
   * Reads a map with both its land and its water.
   *
   * @throws FileFormatException with the line, if the file is not a map of the size that it claims
   */
  public static MovingAiMap readWithWater(Path file) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      return new MovingAiMap(MapReader.read(bytes));
    }
  }

  /**
   * Reads a map as {@link #readWithWater} does, and returns its land, which is all that a walker
   * who starts on land needs.
   *
   * @throws FileFormatException with the line, if the file is not a map of the size that it claims
   */
  public static Terrain readMap(Path file) throws IOException {
    return readWithWater(file).land();
  }

  /**
   * Reads the scenarios for a map.
   *
   * @throws FileFormatException with the line, if one is malformed or does not fit the map
   */
  public static List<Scenario> readScenarios(Path file, Terrain map) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      return List.copyOf(ScenarioReader.read(bytes, map.map.index()));
    }
  }
}
