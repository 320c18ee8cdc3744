package io.github.movewright.benchmarks.place;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.place.CellRules;
import io.github.movewright.place.Placer;
import java.util.List;
import java.util.function.Predicate;

/** The start of a treasure hunt: 4 players on the ring next to the wall, treasures inside it. */
final class Start {
  static final int PLAYERS = 4;
  static final String PLAYER = "player";
  static final String TREASURE = "treasure";

  final int width;
  final int treasures;
  final List<Cell> floor;
  final Predicate<Cell> inner;

  Start(int width, int height, int treasures) {
    this.width = width;
    this.treasures = treasures;
    floor = Grid.filled(width - 2, height - 2, 0).cells().map(cell -> cell.plus(1, 1)).toList();
    inner = CellRules.inside(new Cell(2, 2), new Cell(width - 3, height - 3));
  }

  /** Reads a size such as {@code 7 treasures on 21 by 11}. */
  static Start parse(String size) {
    String[] numbers = size.split("\\D+", -1);
    return new Start(
        Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]), Integer.parseInt(numbers[0]));
  }

  static boolean suitPlayers(Cell one, Cell other) {
    return one.distanceTo(other) > 5 && one.x() != other.x() && one.y() != other.y();
  }

  Placer<String, Cell> placer() {
    return Placer.<String, Cell>builder(floor)
        .add(PLAYER, PLAYERS)
        .add(TREASURE, treasures)
        .where("players on the ring", PLAYER::equals, inner.negate())
        .where("treasures inside it", TREASURE::equals, inner)
        .pair("players far apart", PLAYER::equals, PLAYER::equals, Start::suitPlayers)
        .pair("room around treasures", TREASURE::equals, item -> true, CellRules.apartMoreThan(2))
        .build();
  }

  /** Holds either side's answer against the rules. */
  void check(List<Cell> players, List<Cell> chests) {
    Agreement.require("players", (long) PLAYERS, players.stream().distinct().count());
    Agreement.require("treasures", (long) treasures, chests.stream().distinct().count());
    Agreement.require("on the floor", true, floor.containsAll(players));
    for (Cell player : players) {
      boolean apart = players.stream().allMatch(p -> p.equals(player) || suitPlayers(p, player));
      Agreement.require("the player on " + player, true, apart && !inner.test(player));
    }
    for (Cell chest : chests) {
      boolean apart =
          players.stream().allMatch(player -> player.distanceTo(chest) > 2)
              && chests.stream().allMatch(c -> c.equals(chest) || c.distanceTo(chest) > 2);
      Agreement.require("the treasure on " + chest, true, apart && inner.test(chest));
    }
  }
}
