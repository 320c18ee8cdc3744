package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps and limits just at, and just past, the sizes at which the pathfinder changes its ways. */
class FarEdgesTest {
  private static final Cell CORNER = new Cell(0, 0);

  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65, 127, 128, 129, 200})
  void aDoorFarDownACorridorIsNotRunPast(int door) {
    Terrain corridors = Terrain.of(3000, 3, (x, y) -> y != 1 || x == door);

    for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
      assertThat(
              Pathfinder.of(corridors, movement)
                  .shortest(CORNER, new Cell(0, 2))
                  .orElseThrow()
                  .steps())
          .isEqualTo(2 * door + 2);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {65_534, 65_535, 65_536})
  void aDistanceMayTakeMoreThanSixteenBits(int far) {
    DistanceField field =
        Pathfinder.of(Terrain.of(far + 1, 1, (x, y) -> true), Movement.FOUR_WAY)
            .distances(List.of(CORNER))
            .orElseThrow();

    assertThat(field.distance(new Cell(far, 0))).isEqualTo(far);
    assertThat(field.stepBack(new Cell(far, 0))).contains(new Cell(far - 1, 0));
  }

  @Test
  void aFirstStepToANearbyGoalKeepsToTheLimits() {
    Pathfinder paths = Pathfinder.of(Terrain.parse("......"), Movement.FOUR_WAY);
    List<Cell> goals = List.of(new Cell(3, 0));

    assertThat(paths.within(Limits.depth(2)).firstStep(CORNER, goals).isStopped()).isTrue();
    assertThat(paths.within(Limits.depth(3)).firstStep(CORNER, goals).found())
        .contains(new Cell(1, 0));
  }

  @Test
  void theRowBelowTheLastIsOutside() {
    Terrain terrain = Terrain.parse("..\n..");

    assertThat(Stream.of("1,1", "2,1", "1,2").map(Cell::parse).map(terrain::contains))
        .containsExactly(true, false, false);
  }

  @Test
  void theHighestCostIsAllowed() {
    assertThat(Terrain.parse(".").withCost(CORNER, 1e100).cost(CORNER)).isEqualTo(1e100);
  }
}
