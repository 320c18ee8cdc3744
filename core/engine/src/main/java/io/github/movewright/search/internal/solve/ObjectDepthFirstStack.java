package io.github.movewright.search.internal.solve;

import java.util.Arrays;

/** A depth-first stack of the user's own state objects. */
final class ObjectDepthFirstStack<S, M> extends DepthFirstStack {
  private final ObjectStateSpace<S, M> space;
  private Object[] states = new Object[FIRST_CAPACITY];

  ObjectDepthFirstStack(ObjectStateSpace<S, M> space, S start) {
    super(space.budget);
    this.space = space;
    states[0] = start;
  }

  @Override
  boolean isGoal(int entry) {
    return space.rules.isGoal(state(entry));
  }

  @Override
  int find(int entry) {
    int node = space.find(state(entry));
    space.noteMerge(state(entry), node);
    return node;
  }

  @Override
  int enter(int entry) {
    return space.intern(state(entry), StateSpace.NONE);
  }

  @Override
  void addChildren(int entry, int except) {
    S state = state(entry);
    S leftOut = state(except);
    space.successors(
        state,
        (move, next) -> {
          space.noteMove();
          return next.equals(leftOut) ? budget.proceed() : offer(state, move, next);
        });
  }

  @Override
  void growStates(int capacity) {
    states = Arrays.copyOf(states, capacity);
  }

  private boolean offer(S state, M move, S next) {
    if (!budget.spend()) {
      return false;
    }
    long cost = space.uniform ? 1 : space.problem.costs.applyAsLong(state, move);
    long estimate = space.estimateOf(next);
    if (isWanted(cost, estimate) && !space.problem.isPruned(next)) {
      int entry = addChild(cost, estimate);
      states[entry] = next;
    }
    return true;
  }

  @SuppressWarnings("unchecked") // only states are stored
  private S state(int entry) {
    return (S) states[entry];
  }
}
