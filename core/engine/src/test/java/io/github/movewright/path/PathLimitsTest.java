package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PathLimitsTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Test
  void everyQueryHonoursEveryLimit() {
    Cell corner = new Cell(9, 9);
    List<Function<Pathfinder, Answer<?>>> queries =
        List.of(
            paths -> paths.shortest(ORIGIN, corner),
            paths -> paths.nextTo(ORIGIN, corner),
            paths -> paths.nearest(ORIGIN, List.of(corner)),
            paths -> paths.nearest(ORIGIN, (x, y) -> x == 9),
            paths -> paths.closestTo(ORIGIN, corner),
            paths -> paths.reachable(ORIGIN, 9),
            paths -> paths.distancesTo(List.of(ORIGIN)),
            paths -> paths.distances(List.of(ORIGIN)));
    for (Movement movement : Movement.values()) {
      Pathfinder paths = Pathfinder.of(Terrain.of(10, 10, (x, y) -> true), movement);
      for (Function<Pathfinder, Answer<?>> query : queries) {
        assertStopped(query.apply(paths.within(Limits.states(0))), Limit.STATES);
        assertStopped(query.apply(paths.within(Limits.depth(3))), Limit.DEPTH);
        assertStopped(query.apply(paths.within(Limits.time(Duration.ZERO))), Limit.TIME);
        Thread.currentThread().interrupt();
        Answer<?> interrupted = query.apply(paths);
        assertThat(Thread.interrupted()).isTrue();
        assertStopped(interrupted, Limit.INTERRUPTED);
        assertThat(query.apply(paths).isFound()).isTrue();
      }
    }
  }

  @Test
  void noticesAnInterruptionUnderWay() {
    Pathfinder paths = Pathfinder.of(Terrain.of(100, 100, (x, y) -> true), Movement.FOUR_WAY);
    Answer<Route> answer =
        paths.nearest(
            ORIGIN,
            (x, y) -> {
              Thread.currentThread().interrupt();
              return false;
            });
    assertThat(Thread.interrupted()).isTrue();
    assertStopped(answer, Limit.INTERRUPTED);
  }

  @ParameterizedTest
  @EnumSource(Movement.class)
  void aLimitOnDepthStopsASearchLongBeforeAFarGoal(Movement movement) {
    Random random = new Random(1);
    Pathfinder paths =
        Pathfinder.of(Terrain.ofCosts(60, 60, (x, y) -> 1 + random.nextInt(3)), movement);

    // Four steps cost at most 17, and only 18 by 18 cells can be that cheap.
    Pathfinder near = paths.within(Limits.depth(4).and(Limits.states(18 * 18)));
    assertStopped(near.nearest(ORIGIN, (x, y) -> x == 59), Limit.DEPTH);
  }

  @ParameterizedTest
  @EnumSource(Movement.class)
  void aDearGoalWithinTheDepthIsFoundAfterCheapCellsBeyondIt(Movement movement) {
    Cell goal = new Cell(1, 0);
    Terrain terrain = Terrain.of(9, 9, (x, y) -> true).withCost(goal, 50);

    assertThat(Pathfinder.of(terrain, movement).within(Limits.depth(1)).shortest(ORIGIN, goal))
        .hasToString("found: 0,0 to 1,0 in 1 step");
  }

  @Test
  void aLimitDoesNotWaitForABatchOfSlowSteps() {
    AtomicInteger asked = new AtomicInteger();
    Answer<Route> answer =
        Pathfinder.of(Terrain.of(40, 40, (x, y) -> true), Movement.FOUR_WAY)
            .within(Limits.states(5000))
            .withSteps(
                (from, to) -> {
                  Thread.currentThread().interrupt();
                  return asked.incrementAndGet() > 0;
                })
            .nextTo(ORIGIN, new Cell(39, 39));

    assertThat(Thread.interrupted()).isTrue();
    assertStopped(answer, Limit.INTERRUPTED);
    assertThat(asked).hasValueLessThan(30);
  }

  @Test
  void lookingForTheOpenCellClosestToATargetCountsToo() {
    Pathfinder paths = Pathfinder.of(Terrain.of(50, 50, (x, y) -> x + y == 0), Movement.KING);

    assertStopped(
        paths.within(Limits.states(20)).closestTo(ORIGIN, new Cell(49, 49)), Limit.STATES);
  }

  @Test
  void aLimitOnMemoryCountsATableOnceAndARangeByItsOwnCells() {
    Pathfinder paths = Pathfinder.of(Terrain.of(100, 100, (x, y) -> true), Movement.KING);
    Cell middle = new Cell(50, 50);
    Function<Integer, Answer<?>> range =
        bytes -> paths.within(Limits.memory(bytes)).reachable(middle, 2);

    assertStopped(range.apply(12 * 100 * 100), Limit.MEMORY);
    assertThat(range.apply(13 * 100 * 100).isFound()).isTrue();
    assertStopped(range.apply(9 * 5 * 5 - 1), Limit.MEMORY);
    assertThat(range.apply(9 * 5 * 5).isFound()).isTrue();
  }

  @Test
  void aPlaneIsChargedOnceForWhatItHolds() {
    Plane plane = Plane.of((x, y) -> true);
    List<Cell> goal = List.of(new Cell(150, 0));

    assertThat(plane.within(Limits.memory(1_700_000)).nearest(new Cell(0, 0), goal).isFound())
        .isTrue();
    assertThat(plane.within(Limits.memory(500_000)).nearest(new Cell(0, 0), goal).isStopped())
        .isTrue();
  }

  @Test
  void aPlaneIsChargedForTheCellsThatItHasSeenThoughItQueuesFew() {
    // The queue's arrays, as they double up to 4,096 cells, come to 95 kB.
    Plane corridor = Plane.of((x, y) -> y == 0 && x >= 0 && x < 4000);

    assertStopped(
        corridor.within(Limits.memory(100_000)).nearest(ORIGIN, (x, y) -> false), Limit.MEMORY);
    assertThat(
            corridor.within(Limits.memory(250_000)).nearest(ORIGIN, (x, y) -> false).isImpossible())
        .isTrue();
  }

  private static void assertStopped(Answer<?> answer, Limit limit) {
    assertThat(answer instanceof Answer.Stopped<?> stopped ? stopped.limit() : answer)
        .isEqualTo(limit);
  }
}
