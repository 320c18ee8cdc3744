package io.github.movewright.search.internal;

import io.github.movewright.game.Status;
import java.util.List;

/**
 * What one game is worth to each player.
 *
 * @param end how it ended; for a game that was cut short, whose turn it was
 * @param values scores or evaluations by player; with none, a win is 1 and a loss -1
 * @param moves how many moves it lasted, from the root of the search
 */
public record Payoff(Status end, List<Double> values, int moves) {
  /** Returns the payoff of a game in which no move is left. */
  public static Payoff stuck(int moves) {
    return new Payoff(Status.drawn(), List.of(), moves);
  }

  /** Returns what the game is worth to a player. */
  public double of(int player) {
    if (!values.isEmpty()) {
      return values.get(player - 1);
    }
    if (end.isDrawn() || !end.isOver()) {
      return 0;
    }
    return end.isWinFor(player) ? 1 : -1;
  }

  /** Returns whether two games end alike, however long each took. */
  public boolean endsLike(Payoff other) {
    return end.equals(other.end) && values.equals(other.values);
  }
}
