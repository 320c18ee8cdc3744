package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches a search merge twins, which are unequal states with equal keys, and keeps some of each
 * kind for a {@link TwinTrial}.
 */
final class KeyCheck<S, M> {
  // Each merge earns one credit, and looking at a twin or keeping it costs many. So every twin is
  // seen while they are rare, and only a sample once they are common.
  private static final int CREDIT_TO_LOOK = 128;
  private static final int CREDIT_TO_KEEP = 4096;
  private static final int FIRST_CREDIT = 24 * CREDIT_TO_KEEP;

  private static final int STATES_A_KEY_FOR_A_PROOF = 16;
  private static final int MOST_STATES_FOR_A_PROOF = 40_000;

  private final ObjectStateSpace<S, M> space;
  private final boolean trustsEquals;
  private final List<TwinTrial.Twins<S>> merges = new ArrayList<>();
  private @Nullable ValueMap<Integer, int[]> mergesOfGap;
  private long credit = FIRST_CREDIT;
  private boolean isSparse;

  KeyCheck(ObjectStateSpace<S, M> space) {
    this.space = space;
    this.trustsEquals =
        space.problem.key != null && DeepValues.comparesByParts(space.problem.start);
  }

  /** Notes that the search keeps few of its states, so that tests must go beyond those. */
  void expectFewNodes() {
    isSparse = true;
  }

  /**
   * Returns true only if a state equals a node's. That spares the search comparing their keys, and
   * so pays for the watch. A hand-written equals may leave out what the key holds, so it is not
   * asked.
   */
  boolean isNoTwin(S state, int node) {
    boolean equal = credit >= 0 && trustsEquals && state.equals(space.state(node));
    credit += equal ? 1 : 0;
    return equal;
  }

  /** Notes that the search takes a state for a node's. */
  void note(S state, int node) {
    if (++credit > 0 && !state.equals(space.state(node))) {
      noteTwin(state, node);
    }
  }

  // Twins that differ in the same way mostly have the same gap between their hashes. Of each gap,
  // the first, second, fourth, eighth pair and so on are kept.
  private void noteTwin(S state, int node) {
    if (mergesOfGap == null) {
      mergesOfGap = new ValueMap<>();
    }
    credit -= CREDIT_TO_LOOK;
    int gap = state.hashCode() - space.state(node).hashCode();
    if (Integer.bitCount(++mergesOfGap.computeIfAbsent(gap, unmet -> new int[1])[0]) == 1) {
      credit -= CREDIT_TO_KEEP;
      merges.add(new TwinTrial.Twins<>(space.keyAt(node), space.state(node), state));
    }
  }

  /** Throws if a merged state, or one that follows from it, is unlike the one that was kept. */
  void requireSoundMerges(boolean isProof) {
    if (!merges.isEmpty()) {
      long keys = Math.max(1, isSparse ? space.budget.progress().states() : space.size());
      new TwinTrial<>(space, keys, isSparse, isProof).run(merges);
      if (isProof) {
        searchWithoutKey(Math.min(STATES_A_KEY_FOR_A_PROOF * keys, MOST_STATES_FOR_A_PROOF));
      }
    }
  }

  // Before "impossible" is believed, a small search with no key looks for a goal. The samples could
  // miss one that lies on only one side of a board that is otherwise symmetric.
  private void searchWithoutKey(long mostStates) {
    List<S> states = new ArrayList<>(List.of(space.problem.start));
    ValueMap<S, Boolean> seen = new ValueMap<>();
    for (int at = 0; at < states.size() && space.budget.proceed(); at++) {
      try {
        if (space.rules.isGoal(states.get(at))) {
          blameOneOf(states);
          return;
        }
        if (states.size() < mostStates) {
          space.rules.successors(
              states.get(at),
              space.budget::proceed,
              (move, next) -> {
                if (seen.put(next, true) == null && !space.problem.isPruned(next)) {
                  states.add(next);
                }
                return states.size() < mostStates && space.budget.proceed();
              });
        }
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
  }

  private void blameOneOf(List<S> states) {
    ValueMap<Object, S> firstOfKey = new ValueMap<>();
    for (S state : states) {
      int node = space.find(state);
      S kept =
          node != StateSpace.NONE
              ? space.state(node)
              : firstOfKey.computeIfAbsent(space.problem.keyOf(state), key -> state);
      Outlook.of(kept, space).requireLike(Outlook.of(state, space), space);
    }
  }
}
