package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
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

  @Property(seed = "7", tries = 150)
  void runsAlongRowsGiveTheFieldOfTheBreadthFirstSearch(@ForAll long seed) {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(150);
    int height = 1 + random.nextInt(40);
    int room = 2 + random.nextInt(80);
    int doors = 2 + random.nextInt(30);
    Pathfinder paths =
        Pathfinder.of(
            Terrain.of(
                width,
                height,
                (x, y) ->
                    x % room == 1 || y % 9 == 5
                        ? random.nextInt(doors) == 0
                        : random.nextInt(100) > 0),
            Movement.FOUR_WAY);

    // Each field begins on what the last left behind. The second has a slanting line of sources.
    for (int count : new int[] {1, width, 3, 1}) {
      List<Cell> sources =
          IntStream.range(0, count)
              .mapToObj(
                  x ->
                      count == width
                          ? new Cell(x, x * height / width)
                          : new Cell(random.nextInt(width), random.nextInt(height)))
              .toList();
      // Under a limit on states, every cell is queued.
      Pathfinder plain = paths.within(Limits.states(Integer.MAX_VALUE));

      assertThat(listed(paths.distances(sources))).isEqualTo(listed(plain.distances(sources)));
      paths = paths.avoiding(sources.subList(0, 1));
    }
  }

  private static List<?> listed(Answer<DistanceField> answer) {
    return answer.found().stream()
        .flatMap(field -> field.cells().stream().map(cell -> List.of(cell, field.distance(cell))))
        .toList();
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
