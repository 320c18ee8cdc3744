package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * A start on a plain map, with the costs of going from it, to hold a pathfinder's routes against.
 */
record Walker(PlainMap map, Cell start, Map<Cell, Double> costs) {
  static Walker at(PlainMap map, Cell start) {
    return new Walker(map, start, map.distances(List.of(start)));
  }

  /** Checks that an answer is a cheapest route to any of some cells, or rightly impossible. */
  void assertBest(Answer<Route> answer, List<Cell> ends) {
    double least =
        ends.stream()
            .mapToDouble(end -> costs.getOrDefault(end, PlainMap.NEVER))
            .reduce(PlainMap.NEVER, Math::min);
    if (least == PlainMap.NEVER) {
      assertThat(answer).isInstanceOf(Answer.Impossible.class);
    } else {
      map.assertWalks(answer.orElseThrow(), start, ends, least);
    }
  }

  void assertShortest(Pathfinder paths, List<Cell> goals) {
    goals.forEach(goal -> assertBest(paths.shortest(start, goal), List.of(goal)));
  }

  void assertNearest(Pathfinder paths, List<Cell> goals) {
    CellTest isGoal = (x, y) -> goals.contains(new Cell(x, y));
    Answer<Route> byList = paths.nearest(start, goals);
    Answer<Route> byTest = paths.nearest(start, isGoal);

    assertBest(byList, goals);
    assertBest(byTest, goals);
    assertThat(paths.nearest(start, goals.stream().sorted().toList())).isEqualTo(byList);
    assertThat(paths.firstStep(start, goals)).isEqualTo(byList.map(Walker::secondCell));
    assertThat(paths.firstStep(start, isGoal)).isEqualTo(byTest.map(Walker::secondCell));
  }

  void assertNextTo(Pathfinder paths, Cell target) {
    assertBest(
        paths.nextTo(start, target),
        costs.keySet().stream().filter(cell -> map.touches(cell, target)).toList());
  }

  void assertClosestTo(Pathfinder paths, Cell target) {
    ToDoubleFunction<Cell> away =
        cell ->
            paths.movement() == Movement.HEX
                ? Geometry.hexSteps(cell, target)
                : cell.distanceTo(target);
    double least = costs.keySet().stream().mapToDouble(away).min().orElse(0);

    assertBest(
        paths.closestTo(start, target),
        costs.keySet().stream().filter(cell -> away.applyAsDouble(cell) == least).toList());
  }

  static Cell secondCell(Route route) {
    return route.cells().get(route.steps() == 0 ? 0 : 1);
  }
}
