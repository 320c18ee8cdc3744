package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A space explored in whole layers of equal depth, down to the first that holds a goal, counting
 * the shortest ways to each node as it goes.
 */
final class ShortestPathCounter<M> {
  private final StateSpace<?, M> space;
  private final IntPages starts;
  private BigInteger solutions = BigInteger.ZERO;

  private ShortestPathCounter(StateSpace<?, M> space) {
    this.space = space;
    this.starts = new IntPages(space.budget);
  }

  static <M> Optional<ShortestPathCounter<M>> explore(StateSpace<?, M> space) {
    ShortestPathCounter<M> layers = new ShortestPathCounter<>(space);
    return layers.descend() ? Optional.of(layers) : Optional.empty();
  }

  BigInteger solutions() {
    return solutions;
  }

  /** Returns the depth of the last layer, which holds the goals if there are any. */
  int depth() {
    return starts.size() - 1;
  }

  /** Returns the first node of a layer, or the end of the space for the layer after the last. */
  int startOf(int depth) {
    return depth < starts.size() ? starts.get(depth) : space.size();
  }

  private boolean descend() {
    List<BigInteger> ways = List.of(BigInteger.ONE);
    int start = StateSpace.START;
    while (!space.budget.isExhausted()) {
      starts.add(start);
      for (int i = 0; i < ways.size() && space.budget.proceed(); i++) {
        if (space.isGoal(start + i)) {
          solutions = solutions.add(ways.get(i));
        }
      }
      if (ways.isEmpty() || solutions.signum() > 0) {
        break;
      }
      int nextStart = space.size();
      ways = waysBelow(start, ways);
      start = nextStart;
    }
    return !space.budget.isExhausted();
  }

  private List<BigInteger> waysBelow(int start, List<BigInteger> ways) {
    int nextStart = space.size();
    List<BigInteger> below = new ArrayList<>();
    for (int i = 0; i < ways.size() && !space.budget.isExhausted(); i++) {
      BigInteger here = ways.get(i);
      space.expand(
          start + i,
          (move, target, isNew) -> {
            if (isNew) {
              below.add(here);
              return space.budget.descendTo(starts.size());
            }
            if (target >= nextStart) {
              below.set(target - nextStart, below.get(target - nextStart).add(here));
            }
            return true;
          });
    }
    return below;
  }
}
