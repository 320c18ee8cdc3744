package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What alpha-beta has learnt of each state. States are compared with {@code equals}, so a clash of
 * hashes cannot spoil a proof. Memory is bounded by keeping two generations: when the young one is
 * full, the states that were not met during it are dropped.
 */
final class TranspositionTable<S, M> {
  /** The depth of a result that looking deeper cannot change. */
  static final int ANY_DEPTH = Integer.MAX_VALUE;

  /** The bounds, a link of each line, and the map's slots. */
  private static final int ENTRY_BYTES = 136;

  private final int generation;
  private final Budget budget;
  private ValueMap<S, ScoreBounds<M>> young = new ValueMap<>();
  private ValueMap<S, ScoreBounds<M>> old = new ValueMap<>();
  private final Function<S, ScoreBounds<M>> carrier = this::carriedOver;
  private long made;
  private long mostHeld;

  /**
   * Bounds on a state's score for its mover. Each has its own depth, since a proof of a draw needs
   * both and finds them at different times.
   */
  static final class ScoreBounds<M> {
    double least;
    int leastDepth;
    double most;
    int mostDepth;
    int bestMove;
    @Nullable Variation<M> leastLine;
    @Nullable Variation<M> mostLine;
  }

  TranspositionTable(int generation, Budget budget) {
    this.budget = budget;
    this.generation = generation;
  }

  ScoreBounds<M> entryFor(S state) {
    if (young.size() == generation && !young.containsKey(state)) {
      ScoreBounds<M> entry = carriedOver(state);
      old = young;
      young = new ValueMap<>();
      young.put(state, entry);
    }
    ScoreBounds<M> entry = young.computeIfAbsent(state, carrier);
    if ((long) young.size() + old.size() > mostHeld) {
      mostHeld++;
      budget.reserve(ENTRY_BYTES);
      budget.keep(state);
    }
    return entry;
  }

  private ScoreBounds<M> carriedOver(S state) {
    ScoreBounds<M> entry = old.get(state);
    if (entry != null) {
      return entry;
    }
    made++;
    return new ScoreBounds<>();
  }

  boolean holds(S state) {
    return young.containsKey(state) || old.containsKey(state);
  }

  void clear() {
    young = new ValueMap<>();
    old = new ValueMap<>();
  }

  /** Returns no less than the number of different states asked for. */
  long statesSeen() {
    return made;
  }
}
