package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Dice;
import io.github.movewright.grid.Direction;
import java.util.Optional;

/**
 * How a bot chooses its next step. A strategy must be pure, so that a replay is exact: it knows
 * only its arguments, and keeps nothing between calls.
 *
 * <p>A bot that has no direction, or finds no room in it, wanders: it picks a random direction and,
 * while there is no room, tries the next one clockwise. It tries no direction twice in a turn.
 */
@FunctionalInterface
public interface Strategy {
  /** Returns the strategy named {@code search}: towards the nearest treasure in its memory. */
  static Strategy search() {
    return (view, dice) -> view.towards(view.memory().cellsOf(ElementKind.TREASURE));
  }

  /**
   * Returns the direction of the next step, or nothing to wander.
   *
   * @param view all that the bot knows
   * @param dice seeded from the state, for this turn of this bot alone
   */
  Optional<Direction> choose(PlayerView view, Dice dice);
}
