package io.github.movewright.search.internal.alphabeta;

import java.util.HashMap;
import java.util.Map;

/**
 * What alpha-beta has learnt of each state. States are compared with {@code equals}, so a clash of
 * hashes cannot spoil a proof. Memory is bounded by keeping two generations: when the young one is
 * full, the states that were not met during it are dropped.
 */
final class TranspositionTable<S> {
  /** The depth of a result that looking deeper cannot change. */
  static final int ANY_DEPTH = Integer.MAX_VALUE;

  private final int generation;
  private Map<S, ScoreBounds> young = new HashMap<>();
  private Map<S, ScoreBounds> old = new HashMap<>();
  private long made;

  /**
   * Bounds on a state's score for its mover. Each has its own depth, since a proof of a draw needs
   * both and finds them at different times.
   */
  static final class ScoreBounds {
    long least;
    int leastDepth;
    long most;
    int mostDepth;
    int bestMove;
  }

  TranspositionTable(int generation) {
    this.generation = generation;
  }

  ScoreBounds entryFor(S state) {
    ScoreBounds entry = young.get(state);
    if (entry != null) {
      return entry;
    }
    entry = old.get(state);
    if (entry == null) {
      entry = new ScoreBounds();
      made++;
    }
    if (young.size() == generation) {
      old = young;
      young = new HashMap<>();
    }
    young.put(state, entry);
    return entry;
  }

  /** Returns no less than the number of different states asked for. */
  long statesSeen() {
    return made;
  }
}
