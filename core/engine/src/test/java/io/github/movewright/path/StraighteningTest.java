package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StraighteningTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Property(seed = "16", tries = 300)
  void straightLinesCanBeWalkedAndAreNoDearer(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.pathfinder();
    Optional<Route> route = paths.closestTo(map.anyCell(random), map.anyCell(random)).found();
    if (route.isPresent()) {
      List<Cell> cells = route.get().cells();
      List<Cell> turns = paths.straightened(route.get()).orElseThrow();

      assertThat(cells).containsSubsequence(turns).startsWith(turns.get(0));
      assertThat(turns).endsWith(route.get().end());
      assertThat(sampledCost(turns, map, movement))
          .isLessThanOrEqualTo(sampledCost(cells, map, movement) * 1.03);
    }
  }

  @Test
  void straightensRoundWallsAndNotThroughMud() {
    Cell goal = new Cell(6, 2);
    for (Movement movement : Movement.values()) {
      Pathfinder open = Pathfinder.of(Terrain.of(7, 3, (x, y) -> true), movement);
      assertThat(open.shortest(ORIGIN, goal).flatMap(open::straightened).found())
          .contains(List.of(ORIGIN, goal));
      for (double cost : new double[] {9, Double.POSITIVE_INFINITY}) {
        Pathfinder paths = open.withTerrain(open.terrain().withCost(new Cell(3, 1), cost));
        assertThat(paths.shortest(ORIGIN, goal).flatMap(paths::straightened).orElseThrow())
            .hasSizeBetween(3, 4);
      }
    }
  }

  @Test
  void aStraightenedRouteIsTautRoundAWall() {
    Terrain terrain = Terrain.of(60, 40, (x, y) -> x != 20 || y > 19);
    Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
    List<Cell> turns =
        paths.shortest(ORIGIN, new Cell(59, 0)).flatMap(paths::straightened).orElseThrow();

    assertThat(turns.subList(1, turns.size() - 1))
        .isNotEmpty()
        .allMatch(turn -> turn.distanceTo(new Cell(20, 20)) < 3);
  }

  @Test
  void aLineThroughACornerKeepsToTheRuleForCorners() {
    Pathfinder paths = Pathfinder.of(Terrain.parse(".#.\n...\n..."), Movement.EIGHT_WAY);
    Route route = paths.shortest(ORIGIN, new Cell(2, 2)).orElseThrow();

    assertThat(paths.straightened(route).orElseThrow()).hasSize(3);
    assertThat(paths.withCorners(Corners.ONE_OPEN).straightened(route).orElseThrow()).hasSize(2);
    assertThat(paths.avoiding(List.of(new Cell(0, 1))).straightened(route))
        .hasToString("impossible: the step from 0,0 to 0,1 is not legal");
  }

  @Test
  void straighteningALongRouteTakesWorkInProportion() {
    Pathfinder paths = Pathfinder.of(Terrain.of(20_000, 1, (x, y) -> true), Movement.FOUR_WAY);
    Route route = paths.shortest(ORIGIN, new Cell(19_999, 0)).orElseThrow();

    assertThat(paths.within(Limits.states(100_000)).straightened(route).orElseThrow()).hasSize(2);
    assertThat(paths.within(Limits.states(30_000)).straightened(route).isStopped()).isTrue();
  }

  /** Walks lines in tiny strides, paying for the cell under each. */
  private static double sampledCost(List<Cell> turns, PlainMap map, Movement movement) {
    double cost = 0;
    for (int turn = 1; turn < turns.size(); turn++) {
      Cell from = turns.get(turn - 1);
      double dx = turns.get(turn).x() - from.x();
      double dy = turns.get(turn).y() - from.y();
      double length = Geometry.length(dx, dy, movement);
      int strides = 2 * (int) (length * 40);
      Cell under = from;
      for (int stride = 0; stride < strides; stride++) {
        double along = (stride + 0.4999) / strides;
        Cell next = Geometry.cellAt(from.x() + along * dx + 1e-9, from.y() + along * dy, movement);
        boolean sharesSide =
            Geometry.length(next.x() - under.x(), next.y() - under.y(), movement) == 1;
        // A stride that passes near a corner may skip a cell, and then says nothing of the rules.
        boolean legal = !sharesSide || movement == Movement.HEX || map.touches(under, next);
        cost += legal ? map.cost(next) * length / strides : PlainMap.NEVER;
        under = next;
      }
    }
    return cost;
  }
}
