package io.github.movewright.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;

/**
 * Walks every shortest solution of a layered space, one at a time. It first marks the nodes that
 * lie on one, so the walk never enters a blind alley.
 */
final class ShortestSolutions<S, M> {
  private final Space<S, M> space;
  private final Layers<M> layers;
  private final Rules<S, M> rules;
  private final ToLongBiFunction<S, M> cost;
  private final BitSet onSolution = new BitSet();
  private final List<Hop<S, M>> path = new ArrayList<>();
  private final Deque<Iterator<Hop<S, M>>> untried = new ArrayDeque<>();
  private boolean begun;

  ShortestSolutions(
      Space<S, M> space, Layers<M> layers, Rules<S, M> rules, ToLongBiFunction<S, M> cost) {
    this.space = space;
    this.layers = layers;
    this.rules = rules;
    this.cost = cost;
  }

  /** Returns the next solution, or nothing after the last; throws at a limit. */
  Optional<Solution<S, M>> next() {
    if (layers.solutions().signum() == 0) {
      return Optional.empty();
    }
    if (!begun) {
      begun = true;
      markSolutions();
    } else if (!turnAtLastFork()) {
      return Optional.empty();
    }
    while (path.size() < layers.depth()) {
      untried.push(onwardHops().iterator());
      path.add(untried.element().next());
    }
    requireBudget();
    return Optional.of(Solution.along(space.state(Space.START), path, cost));
  }

  private void markSolutions() {
    for (int node = layers.startOf(layers.depth()); node < space.size(); node++) {
      onSolution.set(node, space.isGoal(node));
    }
    for (int depth = layers.depth() - 1; depth >= 0; depth--) {
      int below = layers.startOf(depth + 1);
      for (int node = layers.startOf(depth); node < below; node++) {
        int from = node;
        space.expand(
            from,
            (move, target, isNew) -> {
              onSolution.set(from, target >= below && onSolution.get(target));
              return !onSolution.get(from);
            });
        requireBudget();
      }
    }
  }

  private boolean turnAtLastFork() {
    while (!untried.isEmpty()) {
      path.remove(path.size() - 1);
      if (untried.element().hasNext()) {
        path.add(untried.element().next());
        return true;
      }
      untried.pop();
    }
    return false;
  }

  private List<Hop<S, M>> onwardHops() {
    S from = path.isEmpty() ? space.state(Space.START) : path.get(path.size() - 1).next();
    int below = layers.startOf(path.size() + 1);
    List<Hop<S, M>> hops = new ArrayList<>();
    rules.successors(
        from,
        space.budget::proceed,
        (move, next) -> {
          int target = space.find(next);
          if (target >= below && onSolution.get(target)) {
            hops.add(new Hop<>(move, next));
          }
          return true;
        });
    requireBudget();
    if (hops.isEmpty()) {
      throw Space.impure(from);
    }
    return hops;
  }

  private void requireBudget() {
    if (!space.budget.proceed()) {
      throw new SearchStoppedException(space.budget.stopped());
    }
  }
}
