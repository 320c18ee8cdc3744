package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A table for one thread. Memory is bounded by keeping two generations: when the young one is full,
 * the states that were not met during it are dropped.
 */
final class GenerationalTable<S, M> implements TranspositionTable<S, M> {
  /** The bounds, a link of each line, and the map's slots. */
  private static final int ENTRY_BYTES = 136;

  private final int generation;
  private final Consumer<S> onGrowth;
  private ValueMap<S, ScoreBounds<M>> young = new ValueMap<>();
  private ValueMap<S, ScoreBounds<M>> old = new ValueMap<>();
  private final Function<S, ScoreBounds<M>> carrier = this::carriedOver;
  private long made;
  private long mostHeld;

  /** Takes whom to tell of a state that needs more memory than the table has had so far. */
  GenerationalTable(int generation, Consumer<S> onGrowth) {
    this.generation = generation;
    this.onGrowth = onGrowth;
  }

  /** Charges for a state and its entry. */
  static void charge(Budget budget, Object state) {
    budget.reserve(ENTRY_BYTES);
    budget.keep(state);
  }

  @Override
  public ScoreBounds<M> entryFor(S state) {
    if (young.size() == generation && !young.containsKey(state)) {
      ScoreBounds<M> entry = carriedOver(state);
      old = young;
      young = new ValueMap<>();
      young.put(state, entry);
    }
    ScoreBounds<M> entry = young.computeIfAbsent(state, carrier);
    if ((long) young.size() + old.size() > mostHeld) {
      mostHeld++;
      onGrowth.accept(state);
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

  @Override
  public boolean holds(S state) {
    return young.containsKey(state) || old.containsKey(state);
  }

  @Override
  public void clear() {
    young = new ValueMap<>();
    old = new ValueMap<>();
  }

  @Override
  public long statesSeen() {
    return made;
  }
}
