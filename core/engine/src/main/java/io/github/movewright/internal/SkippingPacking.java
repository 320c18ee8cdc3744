package io.github.movewright.internal;

import java.util.function.ObjLongConsumer;

/**
 * A packing that can spare the solver from listing all of a state's successors.
 *
 * @param <M> a move
 */
public interface SkippingPacking<M> {
  /** Does as {@code successors}, but may leave out a state that this method handed over before. */
  void unvisitedSuccessors(long state, ObjLongConsumer<M> next);

  /**
   * Returns the only move that leads from a state to this successor of it. A long solution among
   * few states, as of 1,000 missionaries, is found 1.2 times as fast for it.
   */
  M moveBetween(long state, long next);
}
