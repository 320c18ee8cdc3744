package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The questions of a tactics game, under every kind of movement, against plain searches. */
class TacticsProperties {
  @Property(seed = "11", tries = 300)
  void closestToEndsNearestAndThenCheapest(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Map<Cell, Double> distances = map.distances(List.of(start));
    for (int query = 0; query < 6; query++) {
      Cell target = map.anyCell(random);
      ToDoubleFunction<Cell> away =
          cell -> movement == Movement.HEX ? hexSteps(cell, target) : cell.distanceTo(target);
      double least = distances.keySet().stream().mapToDouble(away).min().orElse(0);
      List<Cell> nearest =
          distances.keySet().stream().filter(cell -> away.applyAsDouble(cell) == least).toList();
      PathfinderProperties.assertBest(
          paths.closestTo(start, target), map, start, nearest, distances);
    }
  }

  @Property(seed = "12", tries = 200)
  void aRangeHoldsTheCellsWithinItsCost(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Cell start = map.anyCell(random);
    double most = random.nextInt(12) * (withCosts ? 0.7 : 1);
    Map<Cell, Double> expected = map.distances(List.of(start));
    expected.values().removeIf(cost -> cost > most + 1e-9);

    Answer<DistanceField> range = map.maybePrepared(random).reachable(start, most);

    assertThat(range.map(DistanceField::cells).found().orElse(List.of()))
        .isEqualTo(expected.keySet().stream().sorted().toList());
    for (Cell cell : range.isFound() ? map.cells() : List.<Cell>of()) {
      Optional<Route> route = range.orElseThrow().route(cell);
      assertThat(route.isPresent()).isEqualTo(expected.containsKey(cell));
      route.ifPresent(way -> map.assertWalks(way, start, List.of(cell), expected.get(cell)));
    }
  }

  @Property(seed = "13", tries = 200)
  void walkersWhoFollowAFieldToTargetsPayTheLeast(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    List<Cell> targets = map.someCells(random);
    Map<Cell, Double> expected = map.distancesTo(targets);

    Answer<DistanceField> answer = map.maybePrepared(random).distancesTo(targets);

    assertThat(answer.map(DistanceField::cells).found().orElse(List.of()))
        .isEqualTo(expected.keySet().stream().sorted().toList());
    for (Cell cell : map.someCells(random).stream().filter(expected::containsKey).toList()) {
      Route route = answer.orElseThrow().route(cell).orElseThrow();
      map.assertWalks(route, cell, targets, expected.get(cell));
      assertThat(answer.orElseThrow().stepBack(cell)).contains(route.firstStep());
    }
  }

  @Property(seed = "14", tries = 200)
  void aPreparedPathfinderStaysRightAsTheTerrainChanges(
      @ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, random.nextInt(4) > 0).withAnyRules(random);
    Pathfinder paths = map.pathfinder().prepared();
    for (int round = 0; round < 4; round++) {
      Terrain terrain = paths.terrain();
      for (Cell cell : map.someCells(random)) {
        double dearer = random.nextBoolean() ? PlainMap.NEVER : map.cost(cell) + 3;
        map.set(cell, round == 3 ? 0.125 : dearer);
        terrain = terrain.withCost(cell, map.cost(cell));
      }
      paths = paths.withTerrain(terrain);
      assertThat(paths.isPrepared() || round == 3).isTrue();
      assertShortest(paths, map, random);
    }
  }

  @Property(seed = "15", tries = 300)
  void anyCostWorks(@ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, false).withAnyRules(random);
    double[] extremes = {0, 1e-300, 1e-40, 1e-9, 1, 1, 3, 700, 1e9, 1e38, 1e100};
    double[] palette = random.ints(3, 0, extremes.length).mapToDouble(i -> extremes[i]).toArray();
    double jitter = Math.pow(10, -random.nextInt(12));
    for (Cell cell : map.cells().stream().filter(one -> map.cost(one) == 1).toList()) {
      double usual = palette[random.nextInt(10) == 0 ? random.nextInt(3) : 0];
      map.set(cell, usual * (1 - jitter * random.nextDouble()));
    }
    Pathfinder paths = random.nextBoolean() ? map.pathfinder().prepared() : map.pathfinder();
    assertShortest(paths, map, random);
    assertOtherQuestions(paths, map, random);
  }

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

  private static void assertShortest(Pathfinder paths, PlainMap map, Random random) {
    Cell start = map.anyCell(random);
    Map<Cell, Double> distances = map.distances(List.of(start));
    for (Cell goal : map.someCells(random)) {
      PathfinderProperties.assertBest(
          paths.shortest(start, goal), map, start, List.of(goal), distances);
    }
  }

  private static void assertOtherQuestions(Pathfinder paths, PlainMap map, Random random) {
    Cell start = map.anyCell(random);
    Map<Cell, Double> from = map.distances(List.of(start));
    List<Cell> goals = map.someCells(random);
    Cell goal = goals.get(0);
    List<Cell> around = map.cells().stream().filter(cell -> map.touches(cell, goal)).toList();
    PathfinderProperties.assertBest(paths.nearest(start, goals), map, start, goals, from);
    PathfinderProperties.assertBest(paths.nextTo(start, goal), map, start, around, from);
    if (from.containsKey(goal)) {
      double cost = from.get(goal);
      DistanceField range = paths.reachable(start, cost).orElseThrow();
      assertThat(from.keySet()).allMatch(cell -> from.get(cell) > cost || range.reaches(cell));
      map.assertWalks(range.route(goal).orElseThrow(), start, List.of(goal), cost);
      DistanceField field = paths.distancesTo(List.of(goal)).orElseThrow();
      map.assertWalks(field.route(start).orElseThrow(), start, List.of(goal), cost);
    }
  }

  /** Walks lines in tiny strides, paying for the cell under each. */
  private static double sampledCost(List<Cell> turns, PlainMap map, Movement movement) {
    double cost = 0;
    for (int turn = 1; turn < turns.size(); turn++) {
      Cell from = turns.get(turn - 1);
      double dx = turns.get(turn).x() - from.x();
      double dy = turns.get(turn).y() - from.y();
      double length = length(dx, dy, movement);
      int strides = 2 * (int) (length * 40);
      Cell under = from;
      for (int stride = 0; stride < strides; stride++) {
        double along = (stride + 0.4999) / strides;
        Cell next = cellAt(from.x() + along * dx + 1e-9, from.y() + along * dy, movement);
        boolean sharesSide = length(next.x() - under.x(), next.y() - under.y(), movement) == 1;
        // A stride that passes near a corner may skip a cell, and then says nothing of the rules.
        boolean legal = !sharesSide || movement == Movement.HEX || map.touches(under, next);
        cost += legal ? map.cost(next) * length / strides : PlainMap.NEVER;
        under = next;
      }
    }
    return cost;
  }

  static Cell cellAt(double x, double y, Movement movement) {
    Cell corner = new Cell((int) Math.floor(x), (int) Math.floor(y));
    return Stream.of(corner, corner.plus(1, 0), corner.plus(0, 1), corner.plus(1, 1))
        .min(Comparator.comparingDouble(cell -> length(cell.x() - x, cell.y() - y, movement)))
        .orElseThrow();
  }

  private static double length(double dx, double dy, Movement movement) {
    return Math.sqrt(dx * dx + dy * dy + (movement == Movement.HEX ? dx * dy : 0));
  }

  static int hexSteps(Cell one, Cell other) {
    int dx = one.x() - other.x();
    int dy = one.y() - other.y();
    return (Math.abs(dx) + Math.abs(dy) + Math.abs(dx + dy)) / 2;
  }
}
