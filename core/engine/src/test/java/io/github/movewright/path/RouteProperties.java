package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Routes under every kind of movement, against Dijkstra's algorithm on a plain map. */
class RouteProperties {
  @Property(seed = "1", tries = 250)
  void routesWhereAllCellsCostOneMatchDijkstra(@ForAll long seed, @ForAll boolean diagonals) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, diagonals ? Movement.EIGHT_WAY : Movement.FOUR_WAY, false);

    Walker.at(map, map.anyCell(random))
        .assertShortest(
            map.pathfinder(), Stream.generate(() -> map.anyCell(random)).limit(12).toList());
  }

  @Property(seed = "2", tries = 400)
  void everyKindOfRouteMatchesDijkstra(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, withCosts).withAnyRules(random).withAnySlopes(random);
    Pathfinder paths = map.maybePrepared(random);
    Walker walker = Walker.at(map, map.anyCell(random));

    for (int round = 0; round < 2; round++) {
      List<Cell> goals = map.someCells(random);
      walker.assertShortest(paths, goals);
      walker.assertNearest(paths, goals);
      walker.assertNextTo(paths, goals.get(0));
      goals.forEach(goal -> walker.assertClosestTo(paths, goal));
    }
  }

  @Property(seed = "15", tries = 300)
  void anyCostWorks(@ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, movement, false).withAnyRules(random).withAnySlopes(random);
    double[] extremes = {0, 1e-300, 1e-40, 1e-9, 1, 1, 3, 700, 1e9, 1e38, 1e100};
    double[] palette = random.ints(3, 0, extremes.length).mapToDouble(i -> extremes[i]).toArray();
    double jitter = Math.pow(10, -random.nextInt(12));
    for (Cell cell : map.cells().stream().filter(one -> map.cost(one) == 1).toList()) {
      double usual = palette[random.nextInt(10) == 0 ? random.nextInt(3) : 0];
      map.set(cell, usual * (1 - jitter * random.nextDouble()));
    }
    Pathfinder paths = random.nextBoolean() ? map.pathfinder().prepared() : map.pathfinder();
    Walker walker = Walker.at(map, map.anyCell(random));
    Cell start = walker.start();
    List<Cell> goals = map.someCells(random);
    Cell goal = goals.get(0);

    walker.assertShortest(paths, goals);
    walker.assertBest(paths.nearest(start, goals), goals);
    walker.assertNextTo(paths, goal);
    if (walker.costs().containsKey(goal)) {
      double cost = walker.costs().get(goal);
      DistanceField range = paths.reachable(start, cost).orElseThrow();
      DistanceField field = paths.distancesTo(List.of(goal)).orElseThrow();
      assertThat(walker.costs().entrySet())
          .allMatch(to -> to.getValue() > cost || range.reaches(to.getKey()));
      map.assertWalks(range.route(goal).orElseThrow(), start, List.of(goal), cost);
      map.assertWalks(field.route(start).orElseThrow(), start, List.of(goal), cost);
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

  @Property(seed = "14", tries = 200)
  void aPreparedPathfinderStaysRightAsTheTerrainChanges(
      @ForAll long seed, @ForAll Movement movement) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, random.nextInt(4) > 0)
            .withAnyRules(random)
            .withAnySlopes(random);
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
      Walker.at(map, map.anyCell(random)).assertShortest(paths, map.someCells(random));
    }
  }

  @Property(seed = "6", tries = 150)
  void avoidedCellsCountAsBlocked(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, withCosts).withAnyRules(random).withAnySlopes(random);
    Pathfinder paths = map.maybePrepared(random);
    Cell start = map.anyCell(random);
    Cell goal = map.anyCell(random);
    List<Cell> avoided = new ArrayList<>(map.someCells(random));
    paths.shortest(start, goal).found().ifPresent(r -> avoided.add(r.cells().get(r.steps() / 2)));
    avoided.forEach(cell -> map.set(cell, PlainMap.NEVER));

    Walker.at(map, start).assertShortest(paths.avoiding(avoided), List.of(goal));
  }

  @Property(seed = "7", tries = 150)
  void thePlaneTakesTheRouteThatATerrainDoes(@ForAll long seed) {
    Random random = new Random(seed);
    PlainMap map = new PlainMap(random, Movement.FOUR_WAY, false);
    Cell start = map.anyCell(random);
    List<Cell> goals = map.someCells(random);
    Answer<Route> answer =
        Plane.of((x, y) -> map.cost(new Cell(x, y)) != PlainMap.NEVER).nearest(start, goals);
    Walker.at(map, start).assertBest(answer, goals);
    assertThat(Pathfinder.of(map.terrain(), Movement.FOUR_WAY).nearest(start, goals))
        .isEqualTo(answer);
  }

  @Property(seed = "9", tries = 60)
  void theFirstStepIsTheRoutesAtEveryRange(@ForAll long seed) {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(90);
    int height = 1 + random.nextInt(90);
    Terrain terrain = Terrain.of(width, height, (x, y) -> random.nextInt(4) > 0);
    Supplier<Cell> anyCell = () -> new Cell(random.nextInt(width), random.nextInt(height));
    Pathfinder paths = Pathfinder.of(terrain, Movement.FOUR_WAY);
    for (int query = 0; query < 50; query++) {
      paths = paths.avoiding(List.of(anyCell.get()));
      Cell start = anyCell.get();
      List<Cell> goals = Stream.generate(anyCell).limit(random.nextInt(5)).toList();
      assertThat(paths.firstStep(start, goals))
          .isEqualTo(paths.nearest(start, goals).map(Walker::secondCell));
    }
  }

  @Property(seed = "8", tries = 400)
  void aLimitStopsASearchOrChangesNothing(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, withCosts).withAnyRules(random).withAnySlopes(random);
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
}
