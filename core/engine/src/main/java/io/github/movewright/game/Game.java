package io.github.movewright.game;

import io.github.movewright.game.internal.LegalMoves;
import java.util.List;

/**
 * The rules of a game, as four pure functions on immutable states.
 *
 * <p>States and moves are values with {@code equals} and {@code hashCode}; records and enums are
 * ideal. A state holds no history, move counter or last event, which would hide repeated states
 * from the solver. Any chance comes from a {@link Chance} kept in the state.
 *
 * <p>A game opts into more by implementing {@link RealTimeGame}, {@link NotatedGame}, {@link
 * CostedGame}, {@link PackedGame}, {@link ChanceGame}, {@link HiddenGame} or {@link ScoredGame}, in
 * any combination.
 *
 * @param <S> a state: all that decides what can happen next
 * @param <M> a move
 */
public interface Game<S, M> {
  /** Returns the state in which play begins, the same on every call. */
  S start();

  /**
   * Returns the moves that {@link #play} accepts, each once and in a stable order; none once the
   * game is over. {@link #legalAmong} derives them from {@code play}.
   */
  List<M> moves(S state);

  /** Returns what a move leads to, or why it is refused. A game that is over refuses all. */
  Step<S> play(S state, M move);

  /** Returns whose turn it is, or how the game ended. */
  Status status(S state);

  /**
   * Returns how many play, which is at least 1. Unless you override it, this is the highest player
   * who has a turn or wins in a few {@linkplain GuardedGame#playAtRandom random games}. That takes
   * some hundreds of moves, so a caller keeps the answer. State the number if a player may join
   * only late, or if the moves are slow to list.
   */
  default int players() {
    GuardedGame<S, M> rules = new GuardedGame<>(this);
    int[] highest = {1};
    try {
      rules.playAtRandom(
          rules.start(),
          state -> highest[0] = Math.max(highest[0], rules.status(state).highestPlayer()));
    } catch (RuleException faulty) {
      // A faulty rule is reported when play gets there, and must not keep the game from opening.
    }
    return highest[0];
  }

  /**
   * Returns the candidates that {@link #play} accepts, in their order. With it, legality is written
   * only in {@code play}. It asks nothing else, so {@link #status} may call {@link #moves}, as in a
   * game that is lost by whoever cannot move.
   *
   * <p>The list plays the candidates when it is first read. Where {@code moves} returns it as it
   * is, the engines play each candidate once at most, so it is as fast as moves listed by hand.
   */
  default List<M> legalAmong(S state, Iterable<? extends M> candidates) {
    return LegalMoves.among(this, state, candidates);
  }

  /**
   * Returns what play is counted in, for a par and a best: by default, moves. The solver does not
   * ask it, so a puzzle's adviser must find the solution that counts least.
   */
  default Measure<S, M> measure() {
    return Measure.moves();
  }
}
