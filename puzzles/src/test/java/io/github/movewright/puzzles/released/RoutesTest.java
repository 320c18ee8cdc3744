package io.github.movewright.puzzles.released;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.path.CellTest;
import io.github.movewright.path.Corners;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Plane;
import io.github.movewright.path.Route;
import io.github.movewright.path.Terrain;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Of equally good routes, a query gets the one that it got in the release. */
class RoutesTest {
  private final Recording recording = new Recording();

  @ParameterizedTest
  @ValueSource(strings = {"plain", "whole-costs", "fractional-costs"})
  void onTerrain(String costs) {
    for (int width : new int[] {12, 40, 150}) {
      for (int walls : new int[] {0, 25}) {
        Terrain terrain = terrain(width, walls, costs);
        for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
          recording.add("map", width + " wide, " + walls + "% walls, " + movement);
          Dice dice = Chance.seeded(width).dice();
          List<Cell> open =
              Grid.filled(width, width / 2, 0).cells().filter(terrain::isOpen).toList();
          for (int goals : new int[] {1, 3, 20}) {
            ask(
                Pathfinder.of(terrain, movement),
                dice.pick(open),
                Stream.generate(() -> dice.pick(open)).limit(goals).toList());
          }
        }
      }
    }
    recording.assertSameAs("routes-" + costs + ".txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "whole-costs", "fractional-costs"})
  void withTheRulesOfVersion11(String costs) {
    Terrain terrain = terrain(60, 20, costs);
    List<Cell> open = Grid.filled(60, 30, 0).cells().filter(terrain::isOpen).toList();
    Pathfinder eight = Pathfinder.of(terrain, Movement.EIGHT_WAY);
    Dice dice = Chance.seeded(1).dice();
    for (Pathfinder finder :
        List.of(
            Pathfinder.of(terrain, Movement.KING),
            Pathfinder.of(terrain, Movement.HEX),
            Pathfinder.of(terrain, Movement.FOUR_WAY).prepared(),
            eight.prepared(),
            eight.withCorners(Corners.ONE_OPEN),
            eight.withSteps((from, to) -> to.y() >= from.y() || from.x() % 3 == 0))) {
      for (int goals : new int[] {1, 3}) {
        ask(finder, dice.pick(open), Stream.generate(() -> dice.pick(open)).limit(goals).toList());
      }
      Cell from = dice.pick(open);
      Cell to = dice.pick(open);
      route("closest", finder.avoiding(List.of(to)).closestTo(from, to));
      recording.add("  range", Recording.show(finder.reachable(from, 3), DistanceField::cells));
    }
    recording.assertSameAs("1.1/routes-" + costs + ".txt");
  }

  @Test
  void onThePlane() {
    for (int walls : new int[] {0, 25}) {
      Plane plane = Plane.of((x, y) -> noise(x, y) >= walls).within(Limits.states(100_000));
      Dice dice = Chance.seeded(walls).dice();
      for (int i = 0; i < 20; i++) {
        int reach = 5 + 4 * i;
        List<Cell> cells =
            Stream.generate(() -> new Cell(dice.below(reach) - 20, dice.below(reach) - 20))
                .filter(cell -> noise(cell.x(), cell.y()) >= walls)
                .limit(2 + i % 4)
                .toList();
        Cell from = cells.get(0);
        List<Cell> goals = cells.subList(1, cells.size());
        CellTest isGoal = (x, y) -> goals.contains(new Cell(x, y));
        recording.add(walls + "% walls, from " + from, goals);
        route("nearest", plane.nearest(from, goals));
        route("nearest by test", plane.nearest(from, isGoal));
        step("first step", plane.firstStep(from, goals));
        step("first step by test", plane.firstStep(from, isGoal));
      }
    }
    recording.assertSameAs("routes-plane.txt");
  }

  private void ask(Pathfinder finder, Cell from, List<Cell> goals) {
    CellTest isGoal = (x, y) -> goals.contains(new Cell(x, y));
    recording.add("from " + from, goals);
    route("shortest", finder.shortest(from, goals.get(0)));
    route("next to", finder.nextTo(from, goals.get(0)));
    route(
        "avoiding",
        finder.avoiding(List.of(new Cell(5, 3), new Cell(6, 2))).shortest(from, goals.get(0)));
    route("nearest", finder.nearest(from, goals));
    route("nearest by test", finder.nearest(from, isGoal));
    step("first step", finder.firstStep(from, goals));
    step("first step by test", finder.firstStep(from, isGoal));
    DistanceField field = finder.distances(goals).orElseThrow();
    List<Cell> back = new ArrayList<>(List.of(from));
    for (var at = field.stepBack(from);
        at.isPresent() && !back.contains(at.get());
        at = field.stepBack(at.get())) {
      back.add(at.get());
    }
    recording.add("  steps back", keypad(back));
  }

  private void route(String query, Answer<Route> answer) {
    recording.add("  " + query, Recording.show(answer, route -> keypad(route.cells())));
  }

  private void step(String query, Answer<Cell> answer) {
    recording.add("  " + query, Recording.show(answer, cell -> cell));
  }

  /** Writes each step as its digit on a number pad, where 8 is up, and then the last cell. */
  private static String keypad(List<Cell> cells) {
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < cells.size(); i++) {
      Cell a = cells.get(i - 1);
      Cell b = cells.get(i);
      text.append(5 + b.x() - a.x() - 3 * (b.y() - a.y()));
    }
    return text + " to " + cells.get(cells.size() - 1);
  }

  private static Terrain terrain(int width, int walls, String costs) {
    if (costs.equals("plain")) {
      return Terrain.of(width, width / 2, (x, y) -> noise(x, y) >= walls);
    }
    double unit = costs.equals("whole-costs") ? 1 : 0.75;
    return Terrain.ofCosts(
        width,
        width / 2,
        (x, y) ->
            noise(x, y) < walls ? Double.POSITIVE_INFINITY : 1 + unit * (noise(x / 3, y / 3) % 3));
  }

  private static int noise(int x, int y) {
    int mixed = (x * 7919 + y * 104_729 + 1) * 0x9E3779B1;
    return ((mixed ^ mixed >>> 15) * 0x85EBCA6B >>> 8) % 100;
  }
}
