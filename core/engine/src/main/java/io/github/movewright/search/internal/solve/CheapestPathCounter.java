package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * Counts the cheapest solutions. A* runs on until no way as cheap is left. The moves that lie on a
 * cheapest way to their state then form a graph whose paths to a goal are counted in topological
 * order, which fails only where free moves form a cycle.
 */
final class CheapestPathCounter<S, M> {
  private final StateSpace<S, M> space;
  private final AStarSearch<M> search;
  private final ReversedEdges edges;
  private final BitSet goals = new BitSet();

  private CheapestPathCounter(StateSpace<S, M> space) {
    this.space = space;
    this.edges = new ReversedEdges(space.budget);
    this.search = new AStarSearch<>(space);
  }

  /** Returns the count, or nothing if it is endless or the budget stopped the search. */
  static <S, M> Optional<BigInteger> count(StateSpace<S, M> space) {
    CheapestPathCounter<S, M> counter = new CheapestPathCounter<>(space);
    int goal = counter.search.cheapestGoal();
    Optional<BigInteger> count =
        goal == StateSpace.NONE ? Optional.of(BigInteger.ZERO) : counter.countFrom(goal);
    return count.filter(complete -> !space.budget.isExhausted());
  }

  private Optional<BigInteger> countFrom(int firstGoal) {
    long cost = MoveCosts.exact(search.costTo(firstGoal));
    if (!space.problem.heuristic.isNone()) {
      int[] chain = space.chainTo(firstGoal);
      EstimateCheck.require(space, chain, space.solution(chain, true), false);
    }
    for (int goal = firstGoal; goal != StateSpace.NONE; goal = search.nextGoal(cost)) {
      goals.set(goal);
    }
    for (int node = 0; node < space.size() && space.budget.proceed(); node++) {
      if (!goals.get(node) && MoveCosts.sum(search.costTo(node), space.estimate(node)) <= cost) {
        addTightEdgesFrom(node);
      }
    }
    return space.budget.reserve((long) Long.BYTES * space.size())
        ? countPaths(edgesTowardsGoals())
        : Optional.empty();
  }

  private void addTightEdgesFrom(int node) {
    space.expand(
        node,
        (move, target, isNew) -> {
          if (isNew) {
            throw space.otherMovesOf(space.state(node));
          }
          if (search.costTo(target) - search.costTo(node) == space.cost(node, move)) {
            edges.add(node, target);
          }
          return true;
        });
  }

  /** Returns, for each node, how many of its edges lead on to a goal. */
  private int[] edgesTowardsGoals() {
    int[] counts = new int[space.size()];
    walkBack((source, target) -> counts[source]++ == 0);
    return counts;
  }

  private Optional<BigInteger> countPaths(int[] uncounted) {
    BigInteger[] paths = new BigInteger[space.size()];
    Arrays.setAll(paths, node -> goals.get(node) ? BigInteger.ONE : BigInteger.ZERO);
    walkBack(
        (source, target) -> {
          paths[source] = paths[source].add(paths[target]);
          return --uncounted[source] == 0;
        });
    return Optional.of(paths[StateSpace.START]).filter(all -> uncounted[StateSpace.START] == 0);
  }

  private void walkBack(EdgeVisitor visitor) {
    IntPages queue = new IntPages(space.budget);
    goals.stream().forEach(queue::add);
    for (int i = 0; i < queue.size() && space.budget.proceed(); i++) {
      int node = queue.get(i);
      for (int edge = edges.firstTo(node);
          edge != ReversedEdges.END;
          edge = edges.nextAfter(edge)) {
        if (visitor.goesOnFrom(edges.sourceOf(edge), node)) {
          queue.add(edges.sourceOf(edge));
        }
      }
    }
  }

  /** Takes an edge, and returns whether the walk is now to go on from its source. */
  private interface EdgeVisitor {
    boolean goesOnFrom(int source, int target);
  }
}
