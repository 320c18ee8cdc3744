package io.github.movewright.match.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Step;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.replay.ReplayList;

/** A user's game with the rate of its stamps. Whatever it throws comes out as a RuleException. */
public final class MatchRules<S, M> implements Stepper<S, M> {
  private static final int TURN_BASED_RATE = 10;

  public final Game<S, M> game;
  public final GuardedGame<S, M> guarded;
  public final int ticksPerSecond;

  // Kept, since finding that a class lacks an interface costs as much as a cheap move.
  private final boolean isRealTime;

  /** Gives a game that declares no rate ten ticks a second. */
  public MatchRules(Game<S, M> game) {
    this(game, TURN_BASED_RATE);
  }

  /** Takes the rate for a game that declares none. */
  public MatchRules(Game<S, M> game, int turnBasedRate) {
    this.game = game;
    this.guarded = new GuardedGame<>(game);
    this.isRealTime = game instanceof RealTimeGame;
    this.ticksPerSecond =
        game instanceof RealTimeGame<S, M> realTime ? realTime.ticksPerSecond() : turnBasedRate;
    if (ticksPerSecond < 1) {
      throw new IllegalArgumentException(
          "a game has at least 1 tick a second, but this one declares " + ticksPerSecond);
    }
  }

  /** Returns a timeline at the game's start, with nothing recorded. */
  public Timeline<S, M> newTimeline() {
    return Timeline.of(this, guarded.start(), ReplayList.empty());
  }

  /** Plays a move that was accepted in this state before. */
  public Step.Accepted<S> playAgain(S state, M move) {
    Step<S> step = guarded.play(state, move);
    if (step instanceof Step.Accepted<S> accepted) {
      return accepted;
    }
    throw new IllegalStateException(
        "the rules are not pure: they once accepted "
            + move
            + " and now refuse it: "
            + step.refusal().orElseThrow().reason());
  }

  @Override
  public boolean isRealTime() {
    return isRealTime;
  }

  @Override
  public S afterMove(S state, M move) {
    return playAgain(state, move).state();
  }

  @Override
  public int fingerprint(S state) {
    return DeepValues.fingerprint(state);
  }

  @Override
  public S afterTick(S state) {
    return guarded.tick(state).state();
  }
}
