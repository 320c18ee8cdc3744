package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What preparing promises besides right answers. Work is counted, never timed. */
class PreparedTest {
  private static final int SIDE = 100;
  private static final Cell START = new Cell(30, 10);
  private static final Cell GOAL = new Cell(70, 10);
  private static final Cell WALL = new Cell(50, 10);
  private static final Terrain WALLED =
      Terrain.ofCosts(
          SIDE,
          SIDE,
          (x, y) -> x == 50 && y < 90 ? Double.POSITIVE_INFINITY : 2 + (x / 8 + y / 8) % 3);
  private static final Pathfinder PLAIN = Pathfinder.of(WALLED, Movement.EIGHT_WAY);
  private static final Pathfinder PREPARED = PLAIN.prepared();

  @Test
  void looksAtFarFewerCells() {
    assertThat(PLAIN.within(Limits.states(6000)).shortest(START, GOAL).isStopped()).isTrue();
    assertThat(PREPARED.within(Limits.states(2000)).shortest(START, GOAL).isFound()).isTrue();
    assertThat(PREPARED.within(Limits.states(2000)).nextTo(START, GOAL).isFound()).isTrue();
  }

  @Test
  void helpsInEveryDirection() {
    Terrain mud = Terrain.ofCosts(41, 41, (x, y) -> x + y == 0 ? 1 : 3 + (x / 4 + y / 4) % 2);
    Pathfinder paths =
        Pathfinder.of(mud, Movement.EIGHT_WAY).prepared().within(Limits.states(41 * 41 / 8));

    assertThat(Stream.of("2,2", "38,2", "2,38", "38,38").map(Cell::parse))
        .allMatch(corner -> paths.shortest(new Cell(20, 20), corner).isFound());
  }

  @Test
  void knowsAtOnceWhatIsCutOff() {
    Pathfinder halves = Pathfinder.of(Terrain.of(9, 9, (x, y) -> x != 4), Movement.KING).prepared();

    assertThat(halves.within(Limits.states(0)).shortest(new Cell(0, 0), new Cell(8, 8)))
        .hasToString("impossible: no route leads from 0,0 to 8,8");
  }

  @Test
  void aMapWithNoOpenCellCanBePrepared() {
    assertThat(Pathfinder.of(Terrain.parse("##"), Movement.HEX).prepared().isPrepared()).isTrue();
  }

  @Test
  void lastsUntilSomethingGetsCheaper() {
    Pathfinder ledges = PREPARED.withSteps((from, to) -> to.y() != 3);
    Pathfinder cutting = PLAIN.withCorners(Corners.ONE_OPEN).prepared();

    assertThat(PREPARED.prepared()).isSameAs(PREPARED);
    assertThat(
            List.of(
                PREPARED.avoiding(List.of(GOAL)),
                PREPARED.within(Limits.states(1)),
                PREPARED.withTerrain(WALLED.withCost(GOAL, 50)),
                PREPARED.avoiding(List.of(GOAL)).withTerrain(WALLED),
                ledges.withSteps((from, to) -> true),
                PREPARED.withExtraCost((from, to) -> 1),
                cutting.withCorners(Corners.BOTH_OPEN)))
        .allMatch(Pathfinder::isPrepared);
    assertThat(
            List.of(
                PLAIN,
                PREPARED.withTerrain(WALLED.withCost(GOAL, 1.5)),
                PREPARED.withTerrain(WALLED.withCost(WALL, 50)),
                PREPARED.withTerrain(Terrain.parse("..")),
                PLAIN.withSteps((from, to) -> false).prepared().withSteps((from, to) -> true),
                cutting.withCorners(Corners.ANY)))
        .noneMatch(Pathfinder::isPrepared);
  }

  @Test
  void aDoorThatOpensLaterIsUsed() {
    boolean[] open = {false};
    BiPredicate<Cell, Cell> shut = (from, to) -> (from.x() < 40) != (to.x() < 40) && !open[0];
    List<Pathfinder> doors =
        List.of(
            PLAIN.withSteps(shut.negate()).prepared(),
            PLAIN.withSteps((from, to) -> to.y() == 0 || !shut.test(from, to)).prepared(),
            PLAIN.withExtraCost((from, to) -> shut.test(from, to) ? 500 : 0).prepared());
    assertThat(doors.get(0).shortest(START, GOAL).isImpossible()).isTrue();

    open[0] = true;

    for (Pathfinder paths : doors) {
      assertThat(paths.shortest(START, GOAL).orElseThrow().cost())
          .isCloseTo(PLAIN.shortest(START, GOAL).orElseThrow().cost(), PlainMap.ROUNDING);
    }
  }

  @Property(seed = "3", tries = 120)
  void anyDoorsMayOpenLater(@ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    double least = random.nextInt(4) * 0.5;
    Terrain ground = Terrain.ofCosts(24, 24, (x, y) -> random.nextInt(9) == 0 ? least : 1);
    Supplier<Cell> anyCell = () -> new Cell(random.nextInt(24), random.nextInt(24));
    Set<Cell> shut = Stream.generate(anyCell).limit(300).collect(Collectors.toSet());
    Pathfinder plain = Pathfinder.of(ground, movement).withSteps((from, to) -> !shut.contains(to));
    Pathfinder prepared = plain.prepared();

    for (int query = 0; query < 30; query++) {
      Cell door = anyCell.get();
      boolean wasShut = shut.remove(door);
      Cell start = anyCell.get();
      List<Cell> goals = Stream.generate(anyCell).limit(1 + query % 3).toList();
      Optional<Route> expected = plain.nearest(start, goals).found();
      Optional<Route> found = prepared.nearest(start, goals).found();

      assertThat(found.map(Route::cost).orElse(-1.0))
          .isCloseTo(expected.map(Route::cost).orElse(-1.0), PlainMap.ROUNDING);
      if (wasShut) {
        shut.add(door);
      }
    }
  }

  @Test
  void aLimitOnDepthDoesNotHideADoorThatHasOpened() {
    boolean[] open = {false};
    Pathfinder paths =
        Pathfinder.of(Terrain.of(20, 40, (x, y) -> true), Movement.FOUR_WAY)
            .withSteps(
                (from, to) ->
                    (from.x() < 10) == (to.x() < 10) || to.y() == 39 || (open[0] && to.y() == 0))
            .prepared();
    open[0] = true;

    assertThat(paths.within(Limits.depth(20)).shortest(new Cell(5, 5), new Cell(15, 5)))
        .hasToString("found: 5,5 to 15,5 in 20 steps");
  }

  @Test
  void aShortRouteAsksOnlyAboutStepsNearby() {
    Set<Cell> asked = new HashSet<>();
    Pathfinder ledges =
        PLAIN
            .withSteps(
                (from, to) -> {
                  asked.add(from);
                  return to.y() % 5 != 0;
                })
            .prepared();
    asked.clear();

    assertThat(ledges.shortest(new Cell(20, 21), new Cell(26, 22)).isFound()).isTrue();
    assertThat(asked).isNotEmpty().allMatch(cell -> cell.x() < 40 && cell.y() < 40);
  }

  @Test
  void aLimitLeavesThePathfinderAsItWas() {
    for (Limits limits :
        List.of(
            Limits.states(100),
            Limits.states(30_000),
            Limits.time(Duration.ZERO),
            Limits.memory(100_000))) {
      Pathfinder limited = PLAIN.within(limits);

      assertThat(limited.prepared()).isSameAs(limited);
    }
    assertThat(PLAIN.shortest(START, GOAL).orElseThrow().cost())
        .isCloseTo(PREPARED.shortest(START, GOAL).orElseThrow().cost(), PlainMap.ROUNDING);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-1, 1e-3, 1e-6, 1e-9})
  void costsThatHardlyDifferDoNotMakeItGoOverTheSameCells(double jitter) {
    Random random = new Random(1);
    Terrain even = Terrain.ofCosts(60, 60, (x, y) -> 1 + jitter * random.nextDouble());
    Pathfinder paths = Pathfinder.of(even, Movement.FOUR_WAY).prepared();

    assertThat(
            paths
                .within(Limits.states(2 * 60 * 60))
                .shortest(new Cell(2, 2), new Cell(57, 57))
                .isFound())
        .isTrue();
  }

  @Test
  void threadsShareIt() {
    Function<Integer, Answer<Route>> query =
        n -> PREPARED.avoiding(List.of(new Cell(31, n % 20))).shortest(START, new Cell(n, n));
    List<Integer> numbers = IntStream.range(0, SIDE).boxed().toList();

    assertThat(numbers.parallelStream().map(query).toList())
        .isEqualTo(numbers.stream().map(query).toList());
  }
}
