package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.LongPages;
import java.util.PriorityQueue;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;

/**
 * Finds a cheapest goal by A*, which is Dijkstra's algorithm when the estimate is 0. A node is
 * queued again whenever a better way to it turns up, so an estimate only has to be optimistic.
 */
final class AStarSearch<S, M> {
  private static final long UNREACHED = -1;

  private final StateSpace<S, M> space;
  private final ToLongBiFunction<S, M> cost;
  private final ToLongFunction<? super S> estimate;
  private final PriorityQueue<Way> queue = new PriorityQueue<>();
  private final LongPages costs = new LongPages();
  private final IntPages depths = new IntPages();

  AStarSearch(
      StateSpace<S, M> space, ToLongBiFunction<S, M> cost, ToLongFunction<? super S> estimate) {
    this.space = space;
    this.cost = cost;
    this.estimate = estimate;
  }

  /** Returns the goal's node, or {@link StateSpace#NONE}. */
  int cheapestGoal() {
    if (space.size() > 0) {
      offer(StateSpace.START, StateSpace.NONE, 0, 0);
    }
    while (!queue.isEmpty() && space.budget.proceed()) {
      Way way = queue.remove();
      if (way.spent != costs.get(way.node) || way.depth != depths.get(way.node)) {
        continue;
      }
      // Going on past a way that is too deep could return a solution that is not the cheapest.
      if (!space.budget.descendTo(way.depth)) {
        break;
      }
      if (space.isGoal(way.node)) {
        return way.node;
      }
      extend(way);
    }
    return StateSpace.NONE;
  }

  private void extend(Way way) {
    S state = space.state(way.node);
    space.expand(
        way.node,
        (move, target, isNew) -> {
          offer(
              target,
              way.node,
              MoveCosts.sum(way.spent, cost.applyAsLong(state, move)),
              way.depth + 1);
          return true;
        });
  }

  // Of equally cheap ways the shorter wins, so following hints never circles on free moves.
  private void offer(int node, int parent, long spent, int depth) {
    while (costs.size() <= node) {
      costs.add(UNREACHED);
      depths.add(0);
    }
    long best = costs.get(node);
    if (best == UNREACHED || spent < best || (spent == best && depth < depths.get(node))) {
      costs.set(node, spent);
      depths.set(node, depth);
      space.setParent(node, parent);
      queue.add(new Way(MoveCosts.sum(spent, remaining(space.state(node))), spent, depth, node));
    }
  }

  private long remaining(S state) {
    return RuleException.call(
        "estimate", () -> state, () -> Math.max(estimate.applyAsLong(state), 0));
  }

  /** Among equally promising ways, the one with least left to guess comes first. */
  private record Way(long promise, long spent, int depth, int node) implements Comparable<Way> {
    @Override
    public int compareTo(Way other) {
      if (promise != other.promise) {
        return Long.compare(promise, other.promise);
      }
      if (spent != other.spent) {
        return Long.compare(other.spent, spent);
      }
      return depth != other.depth
          ? Integer.compare(depth, other.depth)
          : Integer.compare(node, other.node);
    }
  }
}
