package io.github.movewright.internal;

/**
 * A packing that can tell a move from its two ends, which spares the solver from listing every move
 * again along a long solution.
 *
 * @param <M> a move
 */
public interface MoveBetween<M> {
  /** Returns the only move that leads from one packed state to this successor of it. */
  M moveBetween(long state, long next);
}
