package io.github.movewright.internal;

import java.util.function.ObjLongConsumer;

/**
 * A packing that can spare the solver some work.
 *
 * @param <M> a move
 */
public interface PackingShortcuts<M> {
  /** Does as {@code successors}, but may leave out a state that this method handed over before. */
  void unvisitedSuccessors(long state, ObjLongConsumer<M> next);

  /** Returns the only move that leads from a state to this successor of it. */
  M moveBetween(long state, long next);
}
