package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A broken fast path mostly falls back on a slow one, so these count work and not answers. */
class FastPathsTest {
  private static final int SIDE = 400;
  private static final Cell CORNER = new Cell(0, 0);
  private static final Terrain OPEN = Terrain.of(SIDE, SIDE, (x, y) -> true);

  @Test
  void jumpsPassOverOpenGround() {
    Terrain walled = Terrain.of(SIDE, SIDE, (x, y) -> x != SIDE / 2 || y == SIDE - 1);

    for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
      Pathfinder paths = Pathfinder.of(walled, movement).within(Limits.states(2 * SIDE));

      assertThat(paths.shortest(CORNER, new Cell(SIDE - 1, 0)).isFound()).isTrue();
    }
  }

  @Test
  void aSearchWithCostsHeadsForItsGoals() {
    Pathfinder paths =
        Pathfinder.of(OPEN.withCost(new Cell(0, SIDE - 1), 2), Movement.FOUR_WAY)
            .within(Limits.states(2 * SIDE));
    List<Cell> many = IntStream.range(0, 100).mapToObj(y -> new Cell(SIDE - 1, y)).toList();

    assertThat(paths.nearest(CORNER, many.subList(0, 2)).isFound()).isTrue();
    assertThat(paths.nearest(CORNER, many).isFound()).isTrue();
  }

  @Test
  void aFewGoalsAllAroundAreEachMeasuredTo() {
    Pathfinder paths = Pathfinder.of(Terrain.of(99, 99, (x, y) -> true), Movement.EIGHT_WAY);
    List<Cell> ring =
        Stream.of("0,0", "49,0", "98,0", "0,49", "97,49", "0,98", "49,98", "98,98")
            .map(Cell::parse)
            .toList();

    assertThat(paths.within(Limits.states(99)).nearest(new Cell(49, 49), ring))
        .hasToString("found: 49,49 to 97,49 in 48 steps");
  }
}
