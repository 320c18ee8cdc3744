package io.github.movewright.search.internal.solve;

import io.github.movewright.search.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Walks every shortest solution of a layered space, one at a time. It first marks the nodes that
 * lie on one, so the walk never enters a blind alley.
 */
final class ShortestPathEnumerator<S, M> {
  private final StateSpace<S, M> space;
  private final ShortestPathCounter<M> layers;
  private final PuzzleRules<S, M> rules;
  private final BitSet onSolution = new BitSet();
  private final List<Transition<S, M>> path = new ArrayList<>();
  private final Deque<Iterator<Transition<S, M>>> untried = new ArrayDeque<>();
  private boolean begun;

  ShortestPathEnumerator(
      StateSpace<S, M> space, ShortestPathCounter<M> layers, PuzzleRules<S, M> rules) {
    this.space = space;
    this.layers = layers;
    this.rules = rules;
  }

  /** Returns the next solution, or nothing after the last or once the budget has stopped. */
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
      List<Transition<S, M>> onward = onwardTransitions();
      if (!space.budget.proceed()) {
        return Optional.empty();
      }
      if (onward.isEmpty()) {
        throw space.otherMovesOf(lastState());
      }
      untried.push(onward.iterator());
      path.add(untried.element().next());
    }
    return space.budget.proceed() ? Optional.of(space.along(path)) : Optional.empty();
  }

  private void markSolutions() {
    for (int node = layers.startOf(layers.depth()); node < space.size(); node++) {
      onSolution.set(node, space.isGoal(node));
    }
    for (int depth = layers.depth() - 1; depth >= 0; depth--) {
      int below = layers.startOf(depth + 1);
      for (int node = layers.startOf(depth); node < below && space.budget.proceed(); node++) {
        int from = node;
        space.expand(
            from,
            (move, target, isNew) -> {
              onSolution.set(from, target >= below && onSolution.get(target));
              return !onSolution.get(from);
            });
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

  private List<Transition<S, M>> onwardTransitions() {
    int below = layers.startOf(path.size() + 1);
    List<Transition<S, M>> transitions = new ArrayList<>();
    rules.successors(
        lastState(),
        space.budget::proceed,
        (move, next) -> {
          int target = space.find(next);
          if (target >= below && onSolution.get(target)) {
            transitions.add(new Transition<>(move, next));
          }
          return true;
        });
    return transitions;
  }

  private S lastState() {
    return path.isEmpty() ? space.state(StateSpace.START) : path.get(path.size() - 1).next();
  }
}
