package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteChecksTest {
  private static final Cell START = new Cell(0, 0);

  @Test
  void routesAreEqualOnlyWithTheSameCellsAndCost() {
    Terrain plain = Terrain.parse("...");
    Cell end = new Cell(2, 0);

    assertThat(route(plain, end).orElseThrow())
        .isEqualTo(route(plain, end).orElseThrow())
        .hasSameHashCodeAs(route(plain, end).orElseThrow())
        .isNotEqualTo(route(plain.withCost(end, 5), end).orElseThrow())
        .isNotEqualTo(route(plain, new Cell(1, 0)).orElseThrow());
  }

  @Test
  void aRouteMadeByHandKeepsItsCellsAndEqualsOneThatWasFound() {
    Cell end = new Cell(1, 0);
    List<Cell> cells = new ArrayList<>(List.of(START, end));
    Route byHand = new Route(cells, 1, 1);
    cells.clear();

    assertThat(route(Terrain.parse(".."), end).orElseThrow())
        .isEqualTo(byHand)
        .hasSameHashCodeAs(byHand);
    assertThatIllegalArgumentException().isThrownBy(() -> new Route(cells, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({"1000.015, true", "999.985, true", "1000.017, false", "999.983, false"})
  void aScenarioAllowsForRoundingAndNoMore(double published, boolean accepted) {
    Cell end = new Cell(1000, 0);
    Answer<Route> answer = route(Terrain.of(1001, 1, (x, y) -> true), end);

    assertThat(new Scenario(START, end, OptionalDouble.of(published)).accepts(answer))
        .isEqualTo(accepted);
  }

  @Test
  void everyRowOfAMapFileLandsInItsPlace(@TempDir Path folder) throws IOException {
    String map = "type octile\nheight 3\nwidth 4\nmap\n.@@@\n@.@@\n@@..\n";

    assertThat(MovingAi.readMap(Files.writeString(folder.resolve("stairs.map"), map)))
        .isEqualTo(Terrain.parse(".###\n#.##\n##.."));
  }

  private static Answer<Route> route(Terrain terrain, Cell end) {
    return Pathfinder.of(terrain, Movement.EIGHT_WAY).shortest(START, end);
  }
}
