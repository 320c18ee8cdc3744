package io.github.movewright.internal;

/**
 * A game whose moves may be too many to list. The solver tries the candidates one at a time, so its
 * limits hold even within one state.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface CandidateMoves<S, M> {
  /** Returns, lazily, moves among which are all the legal ones, in their usual order. */
  Iterable<M> candidates(S state);
}
