package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Status;
import java.util.List;

/**
 * What one sampled game is worth to each player.
 *
 * @param end how it ended; for a game that was cut short, whose turn it was
 * @param values scores or evaluations by player; with none, a win is 1 and a loss -1
 * @param moves how many moves it lasted, from the root of the search
 */
record Payoff(Status end, List<Double> values, int moves) {
  /** Returns the payoff of a game in which no move is left. */
  static Payoff stuck(int moves) {
    return new Payoff(Status.drawn(), List.of(), moves);
  }

  double of(int player) {
    if (!values.isEmpty()) {
      return values.get(player - 1);
    }
    if (end.isDrawn() || !end.isOver()) {
      return 0;
    }
    return end.isWinFor(player) ? 1 : -1;
  }

  boolean endsLike(Payoff other) {
    return end.equals(other.end) && values.equals(other.values);
  }
}
