package io.github.movewright.search;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.GuardedGame;
import java.util.List;

/** A game as the opponents see it: two players, and rules whose faults are reported by name. */
final class Duel<S, M> {
  private final GuardedGame<S, M> game;

  Duel(Game<S, M> game) {
    if (game instanceof RealTimeGame) {
      throw new IllegalArgumentException(
          "an opponent needs a turn-based game, and would ignore this one's clock");
    }
    this.game = new GuardedGame<>(game);
  }

  /** Returns 1 if player 1 is to move or has won, -1 for player 2, and 0 for a draw. */
  static int sideOf(Status status) {
    int player = (status.isOver() ? status.winner() : status.turn()).orElse(0);
    if (player > 2 || (player == 0 && !status.isDrawn())) {
      throw new IllegalArgumentException(
          "an opponent needs a game that player 1 or 2 wins or draws, but met the status: "
              + status);
    }
    return player == 2 ? -1 : player;
  }

  /** Returns the end that favours a side, in the sense of {@link #sideOf}. */
  static Status endFor(int side) {
    return side == 0 ? Status.drawn() : Status.wonBy(side > 0 ? 1 : 2);
  }

  static <T> Answer<T> noMove(Status status) {
    return new Answer.Impossible<>(
        status.isOver() ? "the game is over: " + status : "there is no legal move");
  }

  Status status(S state) {
    return game.status(state);
  }

  List<M> moves(S state) {
    return game.moves(state);
  }

  S play(S state, M move) {
    Step<S> step = game.play(state, move);
    if (step instanceof Step.Refused<S> refused) {
      throw new IllegalStateException(
          move + " is listed as a move in " + state + ", but refused: " + refused.cause().reason());
    }
    return step.orElseThrow();
  }
}
