package io.github.movewright.match;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.GuardedGame;

/** A user's game with the rate of its stamps. Whatever it throws comes out as a RuleException. */
final class Rules<S, M> {
  private static final int TURN_BASED_RATE = 10;

  final Game<S, M> game;
  final int ticksPerSecond;
  private final GuardedGame<S, M> guarded;

  Rules(Game<S, M> game) {
    this(game, TURN_BASED_RATE);
  }

  /** Takes the rate for a game that declares none. */
  Rules(Game<S, M> game, int turnBasedRate) {
    this.game = game;
    this.guarded = new GuardedGame<>(game);
    this.ticksPerSecond =
        game instanceof RealTimeGame<S, M> realTime ? realTime.ticksPerSecond() : turnBasedRate;
    if (ticksPerSecond < 1) {
      throw new IllegalArgumentException(
          "a game has at least 1 tick a second, but this one declares " + ticksPerSecond);
    }
  }

  boolean isRealTime() {
    return game instanceof RealTimeGame;
  }

  S start() {
    return guarded.start();
  }

  Step<S> play(S state, M move) {
    return guarded.play(state, move);
  }

  /** Plays a move that was accepted in this state before. */
  Step.Accepted<S> playAgain(S state, M move) {
    Step<S> step = play(state, move);
    if (step instanceof Step.Accepted<S> accepted) {
      return accepted;
    }
    throw new IllegalStateException(
        "the rules are not pure: they once accepted "
            + move
            + " and now refuse it: "
            + step.refusal().orElseThrow().reason());
  }

  /** Returns the state a tick later, which in a turn-based game is the same. */
  Step.Accepted<S> tick(S state) {
    return guarded.tick(state);
  }

  Status status(S state) {
    return guarded.status(state);
  }
}
