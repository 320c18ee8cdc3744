package io.github.movewright.path;

import static io.github.movewright.path.Movement.EIGHT_WAY;
import static io.github.movewright.path.Movement.FOUR_WAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PathfinderTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Test
  void needsNoBorder() {
    assertThat(solve("S./.G", FOUR_WAY).orElseThrow().steps()).isEqualTo(2);
    assertThat(solve("S./.G", EIGHT_WAY).orElseThrow().length()).isEqualTo(Math.sqrt(2));
  }

  @Test
  void cutsNoCorners() {
    assertThat(solve("S#/.G", EIGHT_WAY).orElseThrow().length()).isEqualTo(2);
    assertThat(solve("S#/#G", EIGHT_WAY).isImpossible()).isTrue();
  }

  @Test
  void isImpossibleBothTimes() {
    for (Movement movement : Movement.values()) {
      Pathfinder paths = on("S#G", movement);
      for (int time = 0; time < 2; time++) {
        assertThat(paths.shortest(ORIGIN, new Cell(2, 0)))
            .hasToString("impossible: no route leads from 0,0 to 2,0");
      }
    }
  }

  @Test
  void blocksACellForOneQuery() {
    Pathfinder paths = on("S.G/...", FOUR_WAY);
    Cell goal = new Cell(2, 0);
    assertThat(paths.avoiding(List.of(new Cell(1, 0))).shortest(ORIGIN, goal))
        .hasToString("found: 0,0 to 2,0 in 4 steps");
    assertThat(paths.shortest(ORIGIN, goal).orElseThrow().steps()).isEqualTo(2);
  }

  @Test
  void findsTheNearestGoalAndNotTheFirstListed() {
    Pathfinder paths = on("G.S...G", FOUR_WAY);
    List<Cell> goals = List.of(new Cell(6, 0), ORIGIN);
    assertThat(paths.nearest(new Cell(2, 0), goals).orElseThrow().steps()).isEqualTo(2);
    assertThat(paths.firstStep(new Cell(2, 0), goals).orElseThrow()).isEqualTo(new Cell(1, 0));
  }

  @Test
  void endsNextToABlockedCell() {
    assertThat(on("S..#", FOUR_WAY).nextTo(ORIGIN, new Cell(3, 0)).orElseThrow().end())
        .isEqualTo(new Cell(2, 0));
    assertThat(on("S.##", FOUR_WAY).nextTo(ORIGIN, new Cell(3, 0)))
        .hasToString("impossible: no route leads from 0,0 to a cell next to 3,0");
  }

  @Test
  void namesACellOutsideAndTheSize() {
    Pathfinder paths = Pathfinder.of(Terrain.of(9, 9, (x, y) -> x > 0), FOUR_WAY);
    Cell outside = new Cell(9, 8);
    DistanceField field = paths.distances(List.of(new Cell(1, 1))).orElseThrow();
    List<Runnable> misuses =
        List.of(
            () -> paths.shortest(ORIGIN, outside),
            () -> paths.shortest(outside, ORIGIN),
            () -> paths.nextTo(ORIGIN, outside),
            () -> paths.nearest(ORIGIN, List.of(ORIGIN, outside)),
            () -> paths.firstStep(outside, (x, y) -> true),
            () -> paths.distances(List.of(outside)),
            () -> paths.avoiding(List.of(outside)),
            () -> paths.closestTo(ORIGIN, outside),
            () -> paths.reachable(outside, 1),
            () -> paths.distancesTo(List.of(outside)),
            () -> paths.avoidingOthers(outside, List.of()),
            () -> Sight.of(paths.terrain()).sees(ORIGIN, outside),
            () -> Sight.of(paths.terrain()).sees(outside, ORIGIN),
            () -> Sight.of(paths.terrain()).fieldOfView(outside, 1),
            () -> field.route(outside),
            () -> field.distance(outside),
            () -> field.stepBack(outside));
    for (Runnable misuse : misuses) {
      assertThatThrownBy(misuse::run)
          .isInstanceOf(IndexOutOfBoundsException.class)
          .hasMessage("the cell 9,8 is outside the terrain of 9 by 9");
    }
  }

  @Test
  void saysWhichEndIsBlockedOrMissing() {
    Pathfinder paths = on(".#", EIGHT_WAY);
    Cell wall = new Cell(1, 0);
    assertThat(paths.shortest(wall, ORIGIN)).hasToString("impossible: the start 1,0 is blocked");
    assertThat(paths.shortest(ORIGIN, wall)).hasToString("impossible: the goal 1,0 is blocked");
    assertThat(paths.nearest(ORIGIN, List.of())).hasToString("impossible: there is no goal");
    assertThat(paths.distances(List.of(wall))).hasToString("impossible: no source is open");
    assertThat(paths.shortest(ORIGIN, ORIGIN).orElseThrow().cells()).containsExactly(ORIGIN);
  }

  @Test
  void goesRoundWhatCostsMore() {
    Terrain marsh = Terrain.parse("...\n...").withCost(new Cell(1, 0), 5);
    Route route = Pathfinder.of(marsh, FOUR_WAY).shortest(ORIGIN, new Cell(2, 0)).orElseThrow();
    assertThat(route.cells()).hasToString("[0,0, 0,1, 1,1, 2,1, 2,0]");
    assertThat(route.cost()).isEqualTo(4);
  }

  @Test
  void aQueryOnAMillionCellsVisitsFew() {
    Terrain open = Terrain.of(1000, 1000, (x, y) -> x != 501 || y != 500);
    Cell start = new Cell(500, 500);
    Cell goal = new Cell(502, 500);
    for (Terrain terrain : List.of(open, open.withCost(ORIGIN, 2))) {
      for (Movement movement : List.of(FOUR_WAY, EIGHT_WAY)) {
        Pathfinder paths = Pathfinder.of(terrain, movement).within(Limits.states(50));
        assertThat(paths.shortest(start, goal).orElseThrow().length()).isEqualTo(4);
        assertThat(paths.nearest(start, List.of(goal)).orElseThrow().length()).isEqualTo(4);
        assertThat(paths.within(Limits.states(2000)).nextTo(ORIGIN, new Cell(900, 400)).isFound())
            .isTrue();
      }
    }
  }

  @Test
  void followsAVeryLongCorridor() {
    for (Movement movement : Movement.values()) {
      Pathfinder across = Pathfinder.of(Terrain.of(100_000, 1, (x, y) -> true), movement);
      assertThat(across.shortest(new Cell(99_999, 0), ORIGIN).orElseThrow().steps())
          .isEqualTo(99_999);
      DistanceField field = across.distances(List.of(ORIGIN)).orElseThrow();
      assertThat(field.distance(new Cell(65_535, 0))).isEqualTo(65_535);
      assertThat(field.stepBack(new Cell(99_999, 0))).contains(new Cell(99_998, 0));
      Pathfinder down = Pathfinder.of(Terrain.of(1, 100_000, (x, y) -> true), movement);
      assertThat(down.shortest(ORIGIN, new Cell(0, 99_999)).orElseThrow().steps())
          .isEqualTo(99_999);
    }
  }

  @Test
  void survivesAGoalTestThatThrowsOrAsksItself() {
    Pathfinder paths = on("..../....", FOUR_WAY);
    assertThatThrownBy(() -> paths.nearest(ORIGIN, (x, y) -> 1 / (x - 2) == 7))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"goal\"", "2,0");
    CellTest far = (x, y) -> paths.shortest(ORIGIN, new Cell(x, y)).orElseThrow().steps() == 4;
    assertThat(paths.nearest(ORIGIN, far).orElseThrow().end()).isEqualTo(new Cell(3, 1));
  }

  @Test
  void threadsShareOnePathfinder() {
    Random random = new Random(1);
    Terrain terrain = Terrain.of(60, 60, (x, y) -> x == 0 || random.nextInt(6) > 0);
    Pathfinder paths = Pathfinder.of(terrain, EIGHT_WAY);
    Function<Integer, Answer<Route>> query =
        n ->
            paths.avoiding(List.of(new Cell(1, n % 11))).shortest(ORIGIN, new Cell(n % 60, n / 60));
    List<Integer> numbers = IntStream.range(0, 3600).filter(n -> n % 7 < 2).boxed().toList();
    assertThat(numbers.parallelStream().map(query).toList())
        .isEqualTo(numbers.stream().map(query).toList());
  }

  private static Pathfinder on(String rows, Movement movement) {
    return Pathfinder.of(Terrain.parse(rows.replace('/', '\n')), movement);
  }

  private static Answer<Route> solve(String twoByTwo, Movement movement) {
    return on(twoByTwo, movement).shortest(ORIGIN, new Cell(1, 1));
  }
}
