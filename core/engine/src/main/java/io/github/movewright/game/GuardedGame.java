package io.github.movewright.game;

import io.github.movewright.game.internal.RuleFaults;
import java.util.List;
import java.util.Objects;

/**
 * A game as every engine calls it, and as your own may: a rule that throws or returns null comes
 * out as a {@link RuleException} with that rule's name.
 *
 * @param game the rules; ask this, not the guard, whether it is a {@link CostedGame} or the like
 * @param <S> a state
 * @param <M> a move
 */
public record GuardedGame<S, M>(Game<S, M> game) implements Game<S, M> {
  /** Refuses a null game. */
  public GuardedGame {
    Objects.requireNonNull(game, "game");
  }

  @Override
  public S start() {
    return RuleException.call("start", () -> "the first state", game::start);
  }

  @Override
  public List<M> moves(S state) {
    try {
      return Objects.requireNonNull(game.moves(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("moves", state, thrown);
    }
  }

  @Override
  public Step<S> play(S state, M move) {
    try {
      return Objects.requireNonNull(game.play(state, move), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("play", move + " in " + state, thrown);
    }
  }

  @Override
  public Status status(S state) {
    try {
      return Objects.requireNonNull(game.status(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("status", state, thrown);
    }
  }

  /** Returns the state a tick later, which in a turn-based game is the same. */
  public Step.Accepted<S> tick(S state) {
    return game instanceof RealTimeGame<S, M> realTime
        ? RuleException.call("tick", () -> state, () -> realTime.tick(state))
        : Step.to(state);
  }
}
