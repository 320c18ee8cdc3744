package io.github.movewright.benchmarks.opponents;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/**
 * Pig: roll a die as often as you dare and then hold, to bank its pips. A one ends the turn with
 * nothing. The first to reach 100 wins.
 */
final class Pig implements ChanceGame<Pig.Table, Pig.Move> {
  private static final int GOAL = 100;
  private static final List<Move> FIRST_ROLL = List.of(Move.ROLL);
  private static final List<Move> FREE_CHOICE = List.of(Move.ROLL, Move.HOLD);

  enum Move {
    ROLL,
    HOLD
  }

  /** The banked points, whose turn it is, and the points that this turn has put at stake. */
  record Points(int first, int second, int player, int stake) {
    static final Points START = new Points(0, 0, 1, 0);

    Status status() {
      return (player == 1 ? first : second) + stake >= GOAL
          ? Status.wonBy(player)
          : Status.turnOf(player);
    }

    List<Move> moves() {
      if (status().isOver()) {
        return List.of();
      }
      return stake == 0 ? FIRST_ROLL : FREE_CHOICE;
    }

    Points afterRoll(int pips) {
      return pips == 1
          ? new Points(first, second, 3 - player, 0)
          : new Points(first, second, player, stake + pips);
    }

    Points afterHold() {
      return player == 1
          ? new Points(first + stake, second, 2, 0)
          : new Points(first, second + stake, 1, 0);
    }

    /** Returns how far player 1 is ahead, with the stake counted for the mover. */
    int lead() {
      return first - second + (player == 1 ? stake : -stake);
    }
  }

  record Table(Points points, Chance chance) {}

  @Override
  public Table start() {
    return new Table(Points.START, Chance.seeded(0));
  }

  @Override
  public List<Move> moves(Table table) {
    return table.points().moves();
  }

  @Override
  public Step<Table> play(Table table, Move move) {
    if (!moves(table).contains(move)) {
      return Step.refused("roll, or hold after a roll, until someone has won");
    }
    if (move == Move.HOLD) {
      return Step.to(new Table(table.points().afterHold(), table.chance()));
    }
    Dice dice = table.chance().dice();
    return Step.to(new Table(table.points().afterRoll(1 + dice.below(6)), dice.rest()));
  }

  @Override
  public Status status(Table table) {
    return table.points().status();
  }

  @Override
  public Table withChance(Table table, Chance chance) {
    return new Table(table.points(), chance);
  }
}
