package io.github.movewright.internal;

import java.util.function.ObjLongConsumer;

/**
 * A packing that can skip the states that a breadth-first search has already met.
 *
 * @param <M> a move
 */
public interface SkippingPacking<M> {
  /** Does as {@code successors}, but may leave out a state that this method handed over before. */
  void unvisitedSuccessors(long state, ObjLongConsumer<M> next);
}
