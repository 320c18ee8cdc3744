package io.github.movewright.search.internal.solve;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/** A depth-first stack of packed states, which makes no object as it goes. */
final class PackedDepthFirstStack<M> extends DepthFirstStack implements ObjLongConsumer<M> {
  private final PackedStateSpace<?, M> space;
  private long[] states = new long[FIRST_CAPACITY];
  private long expanding;
  private long leftOut;

  PackedDepthFirstStack(PackedStateSpace<?, M> space, long start) {
    super(space.budget);
    this.space = space;
    states[0] = start;
  }

  @Override
  boolean isGoal(int entry) {
    return space.isSolved(states[entry]);
  }

  @Override
  int find(int entry) {
    return space.findPacked(states[entry]);
  }

  @Override
  int enter(int entry) {
    return space.intern(states[entry], StateSpace.NONE);
  }

  @Override
  void addChildren(int entry, int except) {
    expanding = states[entry];
    leftOut = states[except];
    space.successors(expanding, this);
  }

  @Override
  public void accept(M move, long next) {
    if (next != leftOut && budget.spend()) {
      long cost = space.uniform ? 1 : space.priceIn(expanding, move);
      long estimate = space.estimateOf(next);
      if (isWanted(cost, estimate) && !space.isPruned(next)) {
        int entry = addChild(cost, estimate);
        states[entry] = next;
      }
    }
  }

  @Override
  void growStates(int capacity) {
    states = Arrays.copyOf(states, capacity);
  }
}
