package io.github.movewright.path;

import static io.github.movewright.path.Movement.FOUR_WAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PathfinderProperties {
  private static final double ROUNDING = 1e-7;

  @Property(seed = "1", tries = 900)
  void shortestMatchesDijkstra(@ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, random.nextInt(5) == 0).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Map<Cell, Double> distances = map.distances(List.of(start));
    for (int query = 0; query < 12; query++) {
      Cell goal = map.anyCell(random);
      assertBest(paths.shortest(start, goal), map, start, List.of(goal), distances);
    }
  }

  @Property(seed = "2", tries = 250)
  void nearestAndFirstStepMatchDijkstra(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Map<Cell, Double> distances = map.distances(List.of(start));
    for (int query = 0; query < 3; query++) {
      List<Cell> goals = map.someCells(random);
      CellTest isGoal = (x, y) -> goals.contains(new Cell(x, y));
      Answer<Route> byList = paths.nearest(start, goals);
      Answer<Route> byTest = paths.nearest(start, isGoal);
      assertBest(byList, map, start, goals, distances);
      assertBest(byTest, map, start, goals, distances);
      assertThat(paths.nearest(start, goals.stream().sorted().toList())).isEqualTo(byList);
      assertThat(paths.firstStep(start, goals)).isEqualTo(byList.map(this::secondCell));
      assertThat(paths.firstStep(start, isGoal)).isEqualTo(byTest.map(this::secondCell));
    }
  }

  @Property(seed = "3", tries = 200)
  void nextToMatchesDijkstra(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Map<Cell, Double> distances = map.distances(List.of(start));
    for (Cell target : map.someCells(random)) {
      List<Cell> around = map.cells().stream().filter(cell -> map.touches(cell, target)).toList();
      assertBest(paths.nextTo(start, target), map, start, around, distances);
    }
  }

  @Property(seed = "4", tries = 150)
  void distanceFieldsMatchDijkstra(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    paths.distances(map.someCells(random));
    List<Cell> sources = map.someCells(random);
    Map<Cell, Double> expected = map.distances(sources);
    Answer<DistanceField> answer = paths.distances(sources);
    assertThat(answer.isImpossible()).isEqualTo(expected.isEmpty());
    if (answer.isFound()) {
      DistanceField field = answer.orElseThrow();
      assertThat(map.cells())
          .allMatch(cell -> field.reaches(cell) == expected.containsKey(cell))
          .allMatch(cell -> field.reaches(cell) == field.stepBack(cell).isPresent());
      assertThat(expected.entrySet())
          .allMatch(
              entry -> Math.abs(field.distance(entry.getKey()) - entry.getValue()) < ROUNDING);
      map.someCells(random).stream()
          .filter(field::reaches)
          .forEach(cell -> assertLeadsBack(field, cell, map, sources));
    }
  }

  @Property(seed = "5", tries = 150)
  void changedTerrainsAnswerAsNewOnesDo(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts);
    Terrain terrain = map.terrain();
    Pathfinder original = Pathfinder.of(terrain, movement);
    Cell start = map.anyCell(random);
    Cell goal = map.anyCell(random);
    Answer<Route> before = original.shortest(start, goal);
    for (int round = 0; round < 6; round++) {
      for (Cell cell : map.someCells(random)) {
        map.set(cell, random.nextInt(30) == 0 ? 0.25 : random.nextBoolean() ? 1 : PlainMap.NEVER);
        terrain = terrain.withCost(cell, map.cost(cell));
      }
      assertThat(terrain).isEqualTo(map.terrain()).hasSameHashCodeAs(map.terrain());
      assertThat(Pathfinder.of(terrain, movement).shortest(start, goal))
          .isEqualTo(Pathfinder.of(map.terrain(), movement).shortest(start, goal));
    }
    assertThat(original.shortest(start, goal)).isEqualTo(before);
  }

  @Property(seed = "6", tries = 150)
  void avoidedCellsCountAsBlocked(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Cell goal = map.anyCell(random);
    List<Cell> avoided = new ArrayList<>(map.someCells(random));
    paths.shortest(start, goal).found().ifPresent(r -> avoided.add(r.cells().get(r.steps() / 2)));
    avoided.forEach(cell -> map.set(cell, PlainMap.NEVER));
    Answer<Route> answer = paths.avoiding(avoided).shortest(start, goal);
    assertBest(answer, map, start, List.of(goal), map.distances(List.of(start)));
  }

  @Property(seed = "7", tries = 150)
  void thePlaneTakesTheRouteThatATerrainDoes(@ForAll long seed) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, FOUR_WAY, false);
    Cell start = map.anyCell(random);
    List<Cell> goals = map.someCells(random);
    Answer<Route> answer =
        Plane.of((x, y) -> map.cost(new Cell(x, y)) != PlainMap.NEVER).nearest(start, goals);
    assertBest(answer, map, start, goals, map.distances(List.of(start)));
    assertThat(Pathfinder.of(map.terrain(), FOUR_WAY).nearest(start, goals)).isEqualTo(answer);
  }

  @Property(seed = "9", tries = 60)
  void theFirstStepIsTheRoutesAtEveryRange(@ForAll long seed) {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(90);
    int height = 1 + random.nextInt(90);
    Terrain terrain = Terrain.of(width, height, (x, y) -> random.nextInt(4) > 0);
    Supplier<Cell> anyCell = () -> new Cell(random.nextInt(width), random.nextInt(height));
    Pathfinder paths = Pathfinder.of(terrain, FOUR_WAY);
    for (int query = 0; query < 50; query++) {
      paths = paths.avoiding(List.of(anyCell.get()));
      Cell start = anyCell.get();
      List<Cell> goals = Stream.generate(anyCell).limit(random.nextInt(5)).toList();
      assertThat(paths.firstStep(start, goals))
          .isEqualTo(paths.nearest(start, goals).map(this::secondCell));
    }
  }

  @Property(seed = "8", tries = 500)
  void aLimitStopsASearchOrChangesNothing(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, withCosts).withAnyRules(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Cell goal = map.anyCell(random);
    List<Function<Pathfinder, Answer<Route>>> queries =
        List.of(p -> p.shortest(start, goal), p -> p.nearest(start, List.of(goal)));
    for (Function<Pathfinder, Answer<Route>> query : queries) {
      Answer<Route> whole = query.apply(paths);
      int states = random.nextInt(60);
      Answer<Route> limited = query.apply(paths.within(Limits.states(states)));
      if (limited instanceof Answer.Stopped<Route> stopped) {
        assertThat(stopped.progress().states()).isEqualTo(states);
      } else {
        assertThat(limited).isEqualTo(whole);
      }
      int steps = whole.found().map(Route::steps).orElse(0);
      if (steps > 0) {
        assertThat(query.apply(paths.within(Limits.depth(steps - 1))).isStopped()).isTrue();
        assertThat(query.apply(paths.within(Limits.depth(steps)))).isEqualTo(whole);
      }
      assertThat(query.apply(paths)).isEqualTo(whole);
    }
  }

  private Cell secondCell(Route route) {
    return route.cells().get(route.steps() == 0 ? 0 : 1);
  }

  private static void assertLeadsBack(
      DistanceField field, Cell from, PlainMap map, List<Cell> sources) {
    Cell cell = from;
    double cost = 0;
    for (int steps = 0; !sources.contains(cell); steps++) {
      assertThat(steps).isLessThan(map.width * map.height);
      Cell before = field.stepBack(cell).orElseThrow();
      cost += map.stepCost(before, cell);
      cell = before;
    }
    assertThat(field.stepBack(cell)).contains(cell);
    assertThat(cost).isCloseTo(field.distance(from), within(ROUNDING));
  }

  static void assertBest(
      Answer<Route> answer,
      PlainMap map,
      Cell start,
      List<Cell> goals,
      Map<Cell, Double> distances) {
    double least =
        goals.stream()
            .mapToDouble(goal -> distances.getOrDefault(goal, PlainMap.NEVER))
            .reduce(PlainMap.NEVER, Math::min);
    if (least == PlainMap.NEVER) {
      assertThat(answer).isInstanceOf(Answer.Impossible.class);
      return;
    }
    map.assertWalks(answer.orElseThrow(), start, goals, least);
  }
}
