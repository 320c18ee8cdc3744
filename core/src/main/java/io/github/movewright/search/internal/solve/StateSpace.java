package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.function.ToLongBiFunction;

/**
 * The states that one search has met, numbered in the order it met them from {@link #START}. The
 * algorithms work on these numbers, and do not care whether states are objects or packed.
 */
abstract class StateSpace<S, M> {
  static final int START = 0;
  static final int NONE = NodeIndex.NONE;

  final SearchBudget budget;
  final NodeIndex index = new NodeIndex();
  private final IntPages parents = new IntPages();

  StateSpace(SearchBudget budget) {
    this.budget = budget;
  }

  /** Reports each move from a node, numbering new states, until told or the budget says to stop. */
  abstract void expand(int node, Edges<M> edges);

  /** Expands a node for a search that has no use for a move to a state that it has met. */
  void expandToUnvisited(int node, Edges<M> edges) {
    expand(node, edges);
  }

  abstract boolean isGoal(int node);

  abstract S state(int node);

  /** Returns the node of a state that has been met, or {@link #NONE}. */
  abstract int find(S state);

  /** Returns the first moves that lead from the start to a node by way of its parents. */
  abstract SolutionPath<S, M> solution(int goal, ToLongBiFunction<S, M> cost);

  abstract int hashOf(int node);

  final int size() {
    return parents.size();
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

  /** Returns the nodes from the start to this one. */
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
            + state
            + "; they must be pure functions on immutable states with equals and hashCode");
  }

  /** Takes one move to a node, and returns whether it wants more. */
  interface Edges<M> {
    boolean take(M move, int target, boolean isNew);
  }
}
