package io.github.movewright.search.internal.alphabeta;

/**
 * What alpha-beta has learnt of each state. States are compared with {@code equals}, so a clash of
 * hashes cannot spoil a proof.
 */
interface TranspositionTable<S, M> {
  /** Returns a state's entry, which is blank if the state is new. */
  ScoreBounds<M> entryFor(S state);

  boolean holds(S state);

  void clear();

  /** Returns no less than the number of different states asked for. */
  long statesSeen();
}
