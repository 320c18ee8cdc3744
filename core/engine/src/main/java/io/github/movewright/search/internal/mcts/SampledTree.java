package io.github.movewright.search.internal.mcts;

import org.jspecify.annotations.Nullable;

/** A tree that a {@link Sampler} grows. */
interface SampledTree<S> {
  /**
   * Takes one sample down to the edge of the tree. Returns null if it needs no playout, because its
   * result is known and counted, or the budget is spent.
   */
  Sampler.@Nullable Leaf<S> descend();

  /** Returns how many samples have had their results counted. */
  long samples();
}
