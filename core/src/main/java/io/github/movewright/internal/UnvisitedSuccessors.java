package io.github.movewright.internal;

import java.util.function.ObjLongConsumer;

/**
 * A packing that saves time when the search, like a breadth-first one, has no use for a second move
 * to the same state.
 *
 * @param <M> a move
 */
public interface UnvisitedSuccessors<M> {
  /** Does as {@code successors}, but may leave out a state that this method handed over before. */
  void unvisitedSuccessors(long state, ObjLongConsumer<M> next);
}
