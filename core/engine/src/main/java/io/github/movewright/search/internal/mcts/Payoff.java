package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Status;
import java.util.List;

/**
 * What one sampled game is worth to each player.
 *
 * @param end how it ended; a game that was cut short counts as drawn
 * @param values scores or evaluations by player; with none, a win is 1 and a loss -1
 */
record Payoff(Status end, List<Double> values) {
  static final Payoff DRAW = new Payoff(Status.drawn(), List.of());

  double of(int player) {
    if (!values.isEmpty()) {
      return values.get(player - 1);
    }
    if (end.isDrawn()) {
      return 0;
    }
    return end.isWinFor(player) ? 1 : -1;
  }
}
