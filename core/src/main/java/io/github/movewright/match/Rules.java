package io.github.movewright.match;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.internal.Blame;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A user's game with the rate of its stamps. Whatever it throws comes out as a RuleException. */
final class Rules<S, M> {
  private static final int TURN_BASED_RATE = 10;

  final Game<S, M> game;
  final int ticksPerSecond;
  private final @Nullable RealTimeGame<S, M> realTime;

  Rules(Game<S, M> game) {
    this(game, TURN_BASED_RATE);
  }

  /** Takes the rate for a game that declares none. */
  Rules(Game<S, M> game, int turnBasedRate) {
    this.game = Objects.requireNonNull(game, "game");
    this.realTime = game instanceof RealTimeGame<S, M> ticking ? ticking : null;
    this.ticksPerSecond = realTime == null ? turnBasedRate : realTime.ticksPerSecond();
    if (ticksPerSecond < 1) {
      throw new IllegalArgumentException(
          "a game has at least 1 tick a second, but this one declares " + ticksPerSecond);
    }
  }

  boolean isRealTime() {
    return realTime != null;
  }

  S start() {
    try {
      return Objects.requireNonNull(game.start(), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("start", "the first state", thrown);
    }
  }

  Step<S> play(S state, M move) {
    try {
      return Objects.requireNonNull(game.play(state, move), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("play", move + " in " + state, thrown);
    }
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
    try {
      return realTime == null
          ? Step.to(state)
          : Objects.requireNonNull(realTime.tick(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("tick", state, thrown);
    }
  }

  Status status(S state) {
    try {
      return Objects.requireNonNull(game.status(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("status", state, thrown);
    }
  }
}
