package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Solution;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.ArrayList;
import java.util.List;

/**
 * The states that one search has met, numbered in the order it met them from {@link #START}. The
 * algorithms work on these numbers, and do not care whether states are objects or packed. A pruned
 * state gets no number, and moves to it are not reported.
 */
abstract class StateSpace<S, M> {
  static final int START = 0;
  static final int NONE = NodeIndex.NONE;

  final SearchProblem<S, M> problem;
  final Budget budget;
  final boolean uniform;
  final NodeIndex index = new NodeIndex();
  final RollWatch rolls;
  private final IntPages parents;

  StateSpace(SearchProblem<S, M> problem, Budget budget) {
    this.problem = problem;
    this.budget = budget;
    this.uniform = problem.costs.isUniform();
    this.rolls = new RollWatch(problem.foresight);
    this.parents = new IntPages(budget);
  }

  /** Reports each move from a node, numbering new states, until told or the budget says to stop. */
  abstract void expand(int node, Edges<M> edges);

  /** Expands a node for a search that has no use for a move to a state that it has met. */
  void expandToUnvisited(int node, Edges<M> edges) {
    expand(node, edges);
  }

  /** Returns a stack that holds the start, for a search that gives few of its states a node. */
  abstract DepthFirstStack depthFirstStack();

  abstract boolean isGoal(int node);

  final long cost(int node, M move) {
    return uniform ? 1 : price(node, move);
  }

  /** Asks what a move costs, where not all cost 1. */
  abstract long price(int node, M move);

  /** Returns the estimate of the cost to go, which is never negative. */
  abstract long estimate(int node);

  abstract S state(int node);

  /** Returns the node of a state that has been met, or {@link #NONE}. */
  abstract int find(S state);

  /** Returns a way through these nodes. Of moves that lead alike it takes the first or cheapest. */
  abstract Solution<S, M> solution(int[] chain, boolean cheapest);

  /** Returns the solution that makes these moves from the start. */
  final Solution<S, M> along(List<Transition<S, M>> transitions) {
    List<S> states = new ArrayList<>(transitions.size() + 1);
    List<M> moves = new ArrayList<>(transitions.size());
    states.add(state(START));
    long total = 0;
    for (Transition<S, M> transition : transitions) {
      total += problem.costs.applyAsLong(states.get(moves.size()), transition.move());
      if (total < 0) {
        throw new ArithmeticException("the cost of the solution does not fit a long");
      }
      moves.add(transition.move());
      states.add(transition.next());
    }
    return new Solution<>(states, moves, total, budget.progress());
  }

  /**
   * Throws if the rules have made a slip that the finished search relied on.
   *
   * @param isProof whether the search says that there is no solution, which is tested harder
   */
  abstract void audit(boolean isProof);

  /** Returns the error for a state whose moves were not the same when it was asked again. */
  IllegalStateException otherMovesOf(S state) {
    return impure(state);
  }

  abstract int hashOf(int node);

  /** Forgets every state. */
  void clear() {
    parents.truncate(0);
    index.clear();
  }

  final int size() {
    return parents.size();
  }

  final int parentOf(int node) {
    return parents.get(node);
  }

  final void setParent(int node, int parent) {
    parents.set(node, parent);
  }

  /** Numbers the state that the caller has just stored, in the empty slot that it found. */
  final int number(int slot, int hash, int parent) {
    int node = parents.size();
    parents.add(parent);
    index.put(slot, hash, node);
    if (index.isCrowdedBy(node + 1)) {
      index.grow(node + 1, this::hashOf, budget);
    }
    return node;
  }

  /** Reports a move, unless its state got no node, and returns whether to go on. */
  final boolean report(M move, int target, int sizeBefore, Edges<M> edges) {
    return target == NONE ? budget.proceed() : edges.take(move, target, target == sizeBefore);
  }

  /** Returns the nodes from the start to this one, by way of their parents. */
  final int[] chainTo(int last) {
    int length = 1;
    for (int node = last; node != START; node = parents.get(node)) {
      length++;
    }
    int[] chain = new int[length];
    for (int node = last; node != START; node = parents.get(node)) {
      chain[--length] = node;
    }
    return chain;
  }

  static IllegalStateException impure(Object state) {
    return new IllegalStateException(
        "the rules gave other moves when asked again about "
            + DeepValues.text(state)
            + "; they must be pure functions on immutable states with equals and hashCode");
  }

  /** Takes one move to a node, and returns whether it wants more. */
  interface Edges<M> {
    boolean take(M move, int target, boolean isNew);
  }
}
