package io.github.movewright.search;

import java.util.HashMap;
import java.util.Map;

/**
 * What alpha-beta has learnt of each state. States are compared with {@code equals}, so a clash of
 * hashes cannot spoil a proof. Memory is bounded by keeping two generations: when the young one is
 * full, the states that were not met during it are dropped.
 */
final class Transpositions<S> {
  /** The depth of a result that looking deeper cannot change. */
  static final int ANY_DEPTH = Integer.MAX_VALUE;

  private static final int GENERATION = 1 << 19;

  private final int generation;
  private Map<S, Entry> young = new HashMap<>();
  private Map<S, Entry> old = new HashMap<>();
  private long made;

  /**
   * Bounds on a state's score for its mover. Each has its own depth, since a proof of a draw needs
   * both and finds them at different times.
   */
  static final class Entry {
    long least;
    int leastDepth;
    long most;
    int mostDepth;
    int bestMove;
  }

  Transpositions(int generation) {
    this.generation = generation;
  }

  /** With no limits only a full heap can end an endless search, so then nothing is dropped. */
  static <S> Transpositions<S> suitedTo(Limits limits) {
    return new Transpositions<>(limits.boundsNothing() ? Integer.MAX_VALUE : GENERATION);
  }

  Entry entryFor(S state) {
    Entry entry = young.get(state);
    if (entry != null) {
      return entry;
    }
    entry = old.get(state);
    if (entry == null) {
      entry = new Entry();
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
