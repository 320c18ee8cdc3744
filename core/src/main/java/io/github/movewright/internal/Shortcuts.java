package io.github.movewright.internal;

/**
 * A packing that can spare the solver some work.
 *
 * @param <M> a move
 */
public interface Shortcuts<M> {
  /** Returns the only move that leads from one packed state to this successor of it. */
  M moveBetween(long state, long next);

  /** Says that from now on a state that has been handed over once need not be again. */
  void allowSkippingRepeats();
}
