package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Looks for a goal beyond a state whose twin was pruned. A pruning that knows only one of two
 * hopeless mirror images loses nothing, so it takes a goal to show that the key is at fault. No
 * probe of a search goes where another has been.
 */
final class GoalProbe<S, M> {
  private final ObjectStateSpace<S, M> space;
  private final ValueMap<Object, Boolean> seen = new ValueMap<>();
  private long mostKeys;

  GoalProbe(ObjectStateSpace<S, M> space) {
    this.space = space;
  }

  /** Returns true only if a goal can be reached from a state. All probes share the keys. */
  boolean findsAGoalFrom(S start, long mostKeys) {
    this.mostKeys = mostKeys;
    Deque<S> open = new ArrayDeque<>();
    enter(start, open);
    while (!open.isEmpty() && space.budget.proceed()) {
      S state = open.remove();
      try {
        if (space.rules.isGoal(state)) {
          return true;
        }
        space.rules.successors(state, space.budget::proceed, (move, next) -> enter(next, open));
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
    return false;
  }

  private boolean enter(S state, Deque<S> open) {
    if (seen.size() < mostKeys
        && !space.problem.isPruned(state)
        && seen.put(space.problem.keyOf(state), true) == null) {
      space.budget.keep(state);
      open.add(state);
    }
    return seen.size() < mostKeys && space.budget.proceed();
  }
}
