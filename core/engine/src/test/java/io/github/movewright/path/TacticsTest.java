package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticsTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Test
  void goesAsCloseAsItCan() {
    assertThat(on("S..#G/...#.", Movement.FOUR_WAY).closestTo(ORIGIN, new Cell(4, 0)))
        .hasToString("found: 0,0 to 2,0 in 2 steps");
  }

  @Test
  void aWallNearbyIsApproachedWithoutVisitingTheWholeMap() {
    Terrain terrain = Terrain.of(300, 300, (x, y) -> x < 5 || x > 11 || y > 6);
    Pathfinder paths = Pathfinder.of(terrain, Movement.KING).within(Limits.states(100));

    assertThat(paths.closestTo(ORIGIN, new Cell(7, 1)).orElseThrow().end())
        .isEqualTo(new Cell(4, 1));
  }

  @ParameterizedTest
  @CsvSource({"BOTH_OPEN, 2, 0", "ONE_OPEN, 1, 0", "ANY, 1, 1"})
  void cornersSayWhichDiagonalsAreLegal(Corners corners, int pastOne, int betweenTwo) {
    Function<String, Integer> steps =
        rows ->
            on(rows, Movement.EIGHT_WAY)
                .withCorners(corners)
                .shortest(ORIGIN, new Cell(1, 1))
                .map(Route::steps)
                .found()
                .orElse(0);

    assertThat(Stream.of("S#/.G", "S#/#G").map(steps)).containsExactly(pastOne, betweenTwo);
  }

  @Test
  void aStepMayGoOneWay() {
    Cell middle = new Cell(1, 0);
    Cell right = new Cell(2, 0);
    Pathfinder paths =
        on("G.S/...", Movement.FOUR_WAY)
            .withSteps(
                (from, to) -> to.x() >= from.x() || !(from.equals(middle) || to.equals(middle)));

    assertThat(paths.shortest(right, ORIGIN).orElseThrow().steps()).isEqualTo(4);
    assertThat(paths.shortest(ORIGIN, right).orElseThrow().steps()).isEqualTo(2);
  }

  @Test
  void aSlopeCostsMoreUphill() {
    int[] heights = {0, 1, 1};
    Cell middle = new Cell(1, 0);
    Pathfinder paths =
        on("...", Movement.FOUR_WAY)
            .withExtraCost((from, to) -> heights[to.x()] > heights[from.x()] ? 2 : 0);

    assertThat(paths.shortest(ORIGIN, middle).orElseThrow().cost()).isEqualTo(3);
    assertThat(paths.shortest(new Cell(2, 0), middle).orElseThrow().cost()).isEqualTo(1);
    assertThat(paths.shortest(middle, ORIGIN).orElseThrow().cost()).isEqualTo(1);
    assertThat(paths.distancesTo(List.of(middle)).orElseThrow().distance(ORIGIN)).isEqualTo(3);
  }

  @Test
  void aStraightenedRouteStillGoesRoundAHill() {
    Pathfinder paths =
        on(".../...", Movement.EIGHT_WAY)
            .withExtraCost((from, to) -> to.equals(new Cell(1, 0)) ? 9 : 0);

    assertThat(paths.shortest(ORIGIN, new Cell(2, 0)).flatMap(paths::straightened))
        .hasToString("found: [0,0, 1,1, 2,0]");
  }

  @Test
  void anExtraCostMayForbidAStepButNotPayForIt() {
    Pathfinder paths = on("..", Movement.FOUR_WAY);
    Cell goal = new Cell(1, 0);
    Pathfinder cliff = paths.withExtraCost((from, to) -> Double.POSITIVE_INFINITY);

    assertThat(cliff.shortest(ORIGIN, goal).isImpossible()).isTrue();
    assertThat(cliff.nextTo(ORIGIN, goal).isImpossible()).isTrue();
    for (double extra : new double[] {-1, Double.NaN, 1e101}) {
      assertThatThrownBy(() -> paths.withExtraCost((from, to) -> extra).shortest(ORIGIN, goal))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageEndingWith("0,0 to 1,0 is " + extra);
    }
    assertThatThrownBy(() -> paths.withExtraCost((from, to) -> "".charAt(0)).shortest(ORIGIN, goal))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("extra cost", "0,0 to 1,0");
  }

  @Test
  void aUnitAvoidsAllUnitsButItself() {
    List<Cell> units = List.of(ORIGIN, new Cell(3, 0));
    Pathfinder paths = on("S..G", Movement.FOUR_WAY).avoidingOthers(ORIGIN, units);

    assertThat(paths.nextTo(ORIGIN, units.get(1)).orElseThrow().steps()).isEqualTo(2);
    assertThat(paths.shortest(ORIGIN, units.get(1)).isImpossible()).isTrue();
  }

  @Test
  void aKingDoesNotZigzag() {
    Pathfinder paths = Pathfinder.of(Terrain.of(9, 9, (x, y) -> true), Movement.KING);

    assertThat(paths.shortest(new Cell(0, 4), new Cell(8, 4)).orElseThrow().cells())
        .allMatch(cell -> cell.y() == 4);
  }

  @Test
  void aRangeIncludesItsCostDespiteRounding() {
    Pathfinder paths = Pathfinder.of(Terrain.ofCosts(9, 1, (x, y) -> 0.1), Movement.FOUR_WAY);

    assertThat(paths.reachable(ORIGIN, 0.3).orElseThrow().cells()).hasSize(4);
    assertThat(paths.reachable(ORIGIN, Double.POSITIVE_INFINITY).orElseThrow().cells()).hasSize(9);
    for (double cost : new double[] {-1, Double.NaN}) {
      assertThatThrownBy(() -> paths.reachable(ORIGIN, cost))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageEndingWith("but got " + cost);
    }
  }

  @Test
  void namesAStepTestThatThrows() {
    Pathfinder paths = on("...", Movement.KING).withSteps((from, to) -> 1 / (to.x() - 2) < 9);

    assertThatThrownBy(() -> paths.shortest(ORIGIN, new Cell(2, 0)))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"step\"", "1,0 to 2,0");
  }

  @Test
  void measuresDistancesInTheOpen() {
    assertThat(Stream.of(Movement.values()).map(way -> way.distance(ORIGIN, new Cell(3, -1))))
        .containsExactly(4.0, 2 + Math.sqrt(2), 3.0, 3.0);
    assertThat(Movement.HEX.distance(ORIGIN, new Cell(-3, -1))).isEqualTo(4);
    assertThat(
            Movement.FOUR_WAY.distance(
                new Cell(Integer.MIN_VALUE, 0), new Cell(Integer.MAX_VALUE, 2)))
        .isEqualTo(0x1p32 + 1);
  }

  @ParameterizedTest
  @CsvSource({"1, 4", "1, 5", "0, 4", "0, 5"})
  void offsetRowsKeepNeighboursAndCosts(int shifted, int height) {
    Terrain drawn = Terrain.ofCosts(3, height, (x, y) -> x + 3 * y);
    OffsetRows rows = shifted == 1 ? OffsetRows.oddShifted(drawn) : OffsetRows.evenShifted(drawn);
    Terrain axial = rows.axialTerrain();
    List<Cell> cells = Grid.filled(3, height, 0).cells().toList();

    assertThat(
            Grid.filled(axial.width(), height, 0).cells().filter(axial::isOpen).map(rows::toOffset))
        .containsExactlyElementsOf(cells);
    assertThat(cells.stream().mapToInt(cell -> rows.toAxial(cell).x()).min()).hasValue(0);
    for (Cell one : cells) {
      assertThat(axial.cost(rows.toAxial(one))).isEqualTo(drawn.cost(one));
      for (Cell other : cells) {
        double lean = (one.y() % 2 == shifted ? 0.5 : 0) - (other.y() % 2 == shifted ? 0.5 : 0);
        double apart = Math.hypot(one.x() - other.x() + lean, (one.y() - other.y()) * 0.866);
        assertThat(Movement.HEX.distance(rows.toAxial(one), rows.toAxial(other)) <= 1)
            .isEqualTo(apart < 1.1);
      }
    }
  }

  private static Pathfinder on(String rows, Movement movement) {
    return Pathfinder.of(Terrain.parse(rows.replace('/', '\n')), movement);
  }
}
