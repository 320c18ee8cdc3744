package io.github.movewright.path.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Geometry;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Terrain;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.StepRules;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PathSmoothingTest {
  private static final int SIDE = 40;

  @Property(seed = "1", tries = 100)
  void aLineCostsWhatWalkingItInTinyStridesDoes(@ForAll long seed, @ForAll boolean hexes) {
    Random random = new Random(seed);
    CostMap terrain = CostMap.of(7, 7, place -> 1 + random.nextInt(9));
    CellIndex index = terrain.index();
    Cell from = new Cell(3, 3);
    Cell to = new Cell(1 + random.nextInt(5), 1 + random.nextInt(5));
    Movement shape = hexes ? Movement.HEX : Movement.KING;
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    int strides = 360;
    double walked = 0;
    for (int stride = 0; stride < strides; stride++) {
      double x = from.x() + dx * (stride + 0.5) / strides;
      double y = from.y() + dy * (stride + 0.5) / strides;
      // Along the side between two cells, the dearer counts.
      walked +=
          Math.max(
              terrain.cost(Geometry.cellAt(x + 1e-9, y, shape)),
              terrain.cost(Geometry.cellAt(x - 1e-9, y, shape)));
    }

    assertThat(
            linesOn(terrain, hexes ? Neighbourhood.HEX : Neighbourhood.KING)
                .of(index.checked(from), index.checked(to)))
        .isCloseTo(walked / strides * Geometry.length(dx, dy, shape), within(1e-6));
  }

  @Test
  void theTurnsAreNearlyTheBestOfAllChoicesAmongTheRoutesCells() {
    double found = 0;
    double best = 0;
    for (int seed = 0; seed < 30; seed++) {
      int[] blocks = new Random(seed).ints(SIDE * SIDE, 0, 4).toArray();
      Terrain terrain =
          Terrain.of(SIDE, SIDE, (x, y) -> x + y < 9 || blocks[y / 4 * SIDE + x / 4] > 0);
      CostMap map =
          CostMap.of(SIDE, SIDE, place -> terrain.cost(new Cell(place % SIDE, place / SIDE)));
      LineCosts lines = linesOn(map, Neighbourhood.FOUR);
      Pathfinder paths = Pathfinder.of(terrain, Movement.FOUR_WAY);
      Route route = paths.closestTo(new Cell(0, 0), new Cell(SIDE - 1, SIDE - 1)).orElseThrow();
      List<Cell> turns = paths.straightened(route).orElseThrow();
      for (int turn = 1; turn < turns.size(); turn++) {
        found += turns.get(turn - 1).distanceTo(turns.get(turn));
      }
      best += leastCost(route.cells().stream().mapToInt(map.index()::checked).toArray(), lines);
    }

    assertThat(found / best).isBetween(1.0, 1.03);
  }

  /** Tries every line between two cells of a route. */
  private static double leastCost(int[] route, LineCosts lines) {
    double[] least = new double[route.length];
    for (int to = 1; to < route.length; to++) {
      least[to] = Double.POSITIVE_INFINITY;
      for (int from = 0; from < to; from++) {
        least[to] = Math.min(least[to], least[from] + lines.of(route[from], route[to]));
      }
    }
    return least[route.length - 1];
  }

  private static LineCosts linesOn(CostMap terrain, Neighbourhood neighbours) {
    FlatMap map = new FlatMap(terrain);
    map.show(terrain);
    return new LineCosts(map, new StepRules(neighbours, 2));
  }
}
