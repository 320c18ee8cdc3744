package io.github.movewright.search;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Game;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.internal.Blame;
import io.github.movewright.internal.CandidateMoves;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** The rules of a {@link Game}, whose goal is to be solved. */
final class GameRules<S, M> implements Rules<S, M> {
  private final Game<S, M> game;
  private final Function<S, Iterable<M>> moves;

  @SuppressWarnings("unchecked") // a game's candidates are its own states and moves
  GameRules(Game<S, M> game) {
    this.game = game;
    this.moves =
        game instanceof CandidateMoves ? ((CandidateMoves<S, M>) game)::candidates : game::moves;
  }

  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor) {
    if (status(state).isOver()) {
      return;
    }
    for (M move : moves(state)) {
      boolean more =
          play(state, move) instanceof Step.Accepted<S> accepted
              ? successor.take(move, accepted.state())
              : afterRefusal.getAsBoolean();
      if (!more) {
        return;
      }
    }
  }

  @Override
  public boolean isGoal(S state) {
    return status(state).isSolved();
  }

  S start() {
    try {
      return requireNonNull(game.start(), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("start", "the first state", thrown);
    }
  }

  Optional<Packing<S, M>> packing() {
    try {
      return game instanceof PackedGame<S, M> packed
          ? requireNonNull(packed.packing(), "it returned null")
          : Optional.empty();
    } catch (RuntimeException thrown) {
      throw Blame.on("packing", "the packed form", thrown);
    }
  }

  private Iterable<M> moves(S state) {
    try {
      return requireNonNull(moves.apply(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("moves", state, thrown);
    }
  }

  private Step<S> play(S state, M move) {
    try {
      return requireNonNull(game.play(state, move), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("play", move + " in " + state, thrown);
    }
  }

  private Status status(S state) {
    try {
      return requireNonNull(game.status(state), "it returned null");
    } catch (RuntimeException thrown) {
      throw Blame.on("status", state, thrown);
    }
  }
}
