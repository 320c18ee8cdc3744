package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks for a goal with no key, before "impossible" is believed. A {@link TwinTrial} could miss one
 * that lies on only one side of a board that is otherwise symmetric.
 */
final class KeylessSearch {
  // A count of moves gives each key endlessly many states.
  private static final int MOST_STATES_A_KEY = 16;
  private static final int SPARE_STATES = 40_000;

  private KeylessSearch() {}

  /**
   * Throws if the key has hidden a goal. Returns true if it has seen every state and no goal, which
   * is a proof whatever the key.
   */
  static <S, M> boolean provesThatNoneExists(ObjectStateSpace<S, M> space, long keys) {
    long most = Math.min(MOST_STATES_A_KEY * keys, TwinTrial.allowance(SPARE_STATES, keys));
    List<S> states = new ArrayList<>(List.of(space.problem.start));
    ValueMap<S, Boolean> seen = new ValueMap<>();
    seen.put(space.problem.start, true);
    PuzzleRules.Successor<S, M> enter =
        (move, next) -> {
          if (seen.put(next, true) == null && !space.problem.isPruned(next)) {
            states.add(next);
          }
          return states.size() < most && space.budget.proceed();
        };
    boolean sawAll = true;
    for (int at = 0; at < states.size() && space.budget.proceed(); at++) {
      try {
        if (space.rules.isGoal(states.get(at))) {
          blameOneOf(states, space);
          return false;
        }
        if (states.size() < most) {
          space.rules.successors(states.get(at), space.budget::proceed, enter);
        }
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
        sawAll = false;
      }
    }
    return sawAll && states.size() < most && !space.budget.isExhausted();
  }

  private static <S> void blameOneOf(List<S> states, ObjectStateSpace<S, ?> space) {
    ValueMap<Object, S> firstOfKey = new ValueMap<>();
    for (S state : states) {
      int node = space.find(state);
      S kept =
          node != StateSpace.NONE
              ? space.state(node)
              : firstOfKey.computeIfAbsent(space.problem.keyOf(state), key -> state);
      Outlook.requireAlike(kept, state, space, lost -> true);
    }
  }
}
