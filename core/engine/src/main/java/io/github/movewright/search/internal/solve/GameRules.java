package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.internal.CandidateMoves;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** The rules of a {@link Game}, whose goal is to be solved, or won by its only player. */
final class GameRules<S, M> implements PuzzleRules<S, M> {
  private final GuardedGame<S, M> game;
  private final Function<S, Iterable<M>> moves;

  // Counting them may take random games, so it waits for a win. Threads all find the same number.
  private int players;

  @SuppressWarnings("unchecked") // a game's candidates are its own states and moves
  GameRules(Game<S, M> game) {
    this.game = new GuardedGame<>(game);
    this.moves =
        game instanceof CandidateMoves
            ? ((CandidateMoves<S, M>) game)::candidates
            : state -> LegalMoves.toTry(this.game, state);
  }

  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor) {
    if (game.status(state).isOver()) {
      return;
    }
    for (M move : moves.apply(state)) {
      boolean more =
          game.play(state, move) instanceof Step.Accepted<S> accepted
              ? successor.take(move, accepted.state())
              : afterRefusal.getAsBoolean();
      if (!more) {
        return;
      }
    }
  }

  @Override
  public boolean isGoal(S state) {
    Status status = game.status(state);
    return status.isSolved() || (status.isWinFor(1) && isForOne());
  }

  private boolean isForOne() {
    if (players == 0) {
      players = game.players();
    }
    return players == 1;
  }

  @Override
  public Optional<S> freshStart() {
    return Optional.of(start());
  }

  @Override
  public boolean hidesSomething() {
    return game.game() instanceof HiddenGame;
  }

  S start() {
    return game.start();
  }

  @Override
  public Optional<Packing<S, M>> packing() {
    return game.game() instanceof PackedGame<S, M> packed
        ? RuleException.call("packing", () -> "the packed form", packed::packing)
        : Optional.empty();
  }
}
