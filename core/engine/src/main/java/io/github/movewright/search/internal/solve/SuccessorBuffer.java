package io.github.movewright.search.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * Holds what a packing hands over until it has returned. A packing may keep scratch space, so it
 * must not be asked to unpack or to price while it lists successors.
 */
final class SuccessorBuffer<M> implements ObjLongConsumer<M> {
  private final List<M> moves = new ArrayList<>();
  private long[] states = new long[16];

  void clear() {
    moves.clear();
  }

  @Override
  public void accept(M move, long next) {
    if (moves.size() == states.length) {
      states = Arrays.copyOf(states, 2 * states.length);
    }
    states[moves.size()] = next;
    moves.add(move);
  }

  void handTo(ObjLongConsumer<M> next) {
    for (int i = 0; i < moves.size(); i++) {
      next.accept(moves.get(i), states[i]);
    }
  }
}
