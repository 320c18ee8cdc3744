package io.github.movewright.search.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.GuardedGame;
import java.util.List;

/** A game as the opponents see it: two players, and rules whose faults are reported by name. */
public final class TurnBasedRules<S, M> {
  private final GuardedGame<S, M> game;

  /** Refuses a real-time game. */
  public TurnBasedRules(Game<S, M> game) {
    if (game instanceof RealTimeGame) {
      throw new IllegalArgumentException(
          "an opponent needs a turn-based game, and would ignore this one's clock");
    }
    this.game = new GuardedGame<>(game);
  }

  /** Returns 1 if player 1 is to move or has won, -1 for player 2, and 0 for a draw. */
  public static int sideOf(Status status) {
    int player = (status.isOver() ? status.winner() : status.turn()).orElse(0);
    if (player > 2 || (player == 0 && !status.isDrawn())) {
      throw new IllegalArgumentException(
          "an opponent needs a game that player 1 or 2 wins or draws, but met the status: "
              + status);
    }
    return player == 2 ? -1 : player;
  }

  /** Returns the end that favours a side, in the sense of {@link #sideOf}. */
  public static Status endFor(int side) {
    return side == 0 ? Status.drawn() : Status.wonBy(side > 0 ? 1 : 2);
  }

  /** Returns whose turn it is, or how the game ended. */
  public Status status(S state) {
    return game.status(state);
  }

  /** Returns the legal moves. */
  public List<M> moves(S state) {
    return game.moves(state);
  }

  /** Returns the state after a listed move. */
  public S play(S state, M move) {
    Step<S> step = game.play(state, move);
    if (step instanceof Step.Refused<S> refused) {
      throw new IllegalStateException(
          move + " is listed as a move in " + state + ", but refused: " + refused.cause().reason());
    }
    return step.orElseThrow();
  }
}
