package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Fields and ranges under every kind of movement, against Dijkstra's algorithm on a plain map. */
class FieldProperties {
  @Property(seed = "4", tries = 300)
  void aFieldHoldsTheCheapestRoutesFromOrToItsSources(
      @ForAll long seed,
      @ForAll Movement movement,
      @ForAll boolean withCosts,
      @ForAll boolean towards) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, withCosts).withAnyRules(random).withAnySlopes(random);
    Pathfinder paths = map.maybePrepared(random);
    Function<List<Cell>, Answer<DistanceField>> ask =
        towards ? paths::distancesTo : paths::distances;
    // An earlier field must leave nothing behind.
    ask.apply(map.someCells(random));
    List<Cell> sources = map.someCells(random);

    assertHolds(
        ask.apply(sources),
        towards ? map.distancesTo(sources) : map.distances(sources),
        map,
        sources,
        towards);
  }

  @Property(seed = "12", tries = 200)
  void aRangeHoldsTheCellsWithinItsCost(
      @ForAll long seed, @ForAll Movement movement, @ForAll boolean withCosts) {
    Random random = new Random(seed);
    PlainMap map =
        new PlainMap(random, movement, withCosts).withAnyRules(random).withAnySlopes(random);
    Cell start = map.anyCell(random);
    double most = random.nextInt(12) * (withCosts ? 0.7 : 1);
    Map<Cell, Double> expected = map.distances(List.of(start));
    expected.values().removeIf(cost -> cost > most + 1e-9);

    assertHolds(
        map.maybePrepared(random).reachable(start, most), expected, map, List.of(start), false);
  }

  private static void assertHolds(
      Answer<DistanceField> answer,
      Map<Cell, Double> expected,
      PlainMap map,
      List<Cell> sources,
      boolean towards) {
    assertThat(answer.isImpossible()).isEqualTo(expected.isEmpty());
    if (expected.isEmpty()) {
      return;
    }
    DistanceField field = answer.orElseThrow();
    List<Cell> cells = expected.keySet().stream().sorted().toList();
    assertThat(field.cells()).isEqualTo(cells);
    assertThat(cells).allMatch(cell -> Math.abs(field.distance(cell) - expected.get(cell)) < 1e-7);
    assertThat(map.cells())
        .allMatch(cell -> field.reaches(cell) == expected.containsKey(cell))
        .allMatch(cell -> field.reaches(cell) == field.stepBack(cell).isPresent())
        .allMatch(cell -> field.reaches(cell) || field.route(cell).isEmpty());
    for (int i = 0; i < cells.size(); i += 1 + cells.size() / 20) {
      Cell cell = cells.get(i);
      Route route = field.route(cell).orElseThrow();
      Cell source = towards ? route.end() : route.cells().get(0);
      int back = towards ? Math.min(1, route.steps()) : Math.max(0, route.steps() - 1);
      assertThat(source).isIn(sources);
      map.assertWalks(
          route, towards ? cell : source, List.of(towards ? source : cell), expected.get(cell));
      assertThat(field.stepBack(cell)).contains(route.cells().get(back));
    }
  }
}
