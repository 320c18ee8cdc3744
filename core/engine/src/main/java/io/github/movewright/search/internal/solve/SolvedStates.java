package io.github.movewright.search.internal.solve;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What {@link RetrogradeAnalysis} found: each node's way to go. Any thread may ask; a packing may
 * keep caches, so it is asked by one at a time.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class SolvedStates<S, M> {
  /** No node, as for a state that the search did not meet. */
  public static final int NONE = StateSpace.NONE;

  static final int HOPELESS = -1;

  private final StateSpace<S, M> space;
  private final SearchProblem<S, M> problem;
  private final int[] movesToGo;
  private final long[] costsToGo;

  /** Takes no costs if every move costs 1. */
  SolvedStates(StateSpace<S, M> space, int[] movesToGo, long[] costsToGo) {
    this.space = space;
    this.problem = space.problem;
    this.movesToGo = movesToGo;
    this.costsToGo = costsToGo;
  }

  /** Returns the number of nodes. */
  public int size() {
    return movesToGo.length;
  }

  /** Returns a node's state. */
  public synchronized S state(int node) {
    return space.state(node);
  }

  /** Returns a state's node, or {@link #NONE}. */
  public synchronized int find(S state) {
    return space.find(state);
  }

  /** Returns a packed state's node, or {@link #NONE}; throws if the states are not packed. */
  public int findPacked(long state) {
    if (space instanceof PackedStateSpace<S, M> packed
        && PackedStateSpace.hasFixedNumbers(packed.packing)) {
      return packed.findPacked(state);
    }
    throw new IllegalStateException(
        "packed look-ups need a solver with no key, and a PackedGame whose packing() gives a state"
            + " the same number in every search; use costToGo");
  }

  /** Returns whether the search was told to skip a state. */
  public boolean isPruned(S state) {
    return problem.isPruned(state);
  }

  /** Returns whether a goal can be reached from a node; from {@link #NONE} none can. */
  public boolean canWin(int node) {
    return node != NONE && movesToGo[node] != HOPELESS;
  }

  /** Returns the fewest moves of a cheapest solution from a node that can be won. */
  public int movesToGo(int node) {
    return movesToGo[node];
  }

  /** Returns the cost of a cheapest solution from a node that can be won. */
  public long costToGo(int node) {
    return costsToGo.length == 0 ? movesToGo[node] : MoveCosts.exact(costsToGo[node]);
  }

  /** Returns each move from a state with the state that it leads to, in order; none if solved. */
  public Map<M, S> successors(S state) {
    Map<M, S> successors = new LinkedHashMap<>();
    if (!problem.rules.isGoal(state)) {
      problem.rules.successors(
          state,
          () -> true,
          (move, next) -> {
            successors.put(move, next);
            return true;
          });
    }
    return successors;
  }

  /** Returns whether a move begins a cheapest solution, and is no free one that gains nothing. */
  public boolean isBest(S state, int node, M move, int target) {
    if (!canWin(node) || !canWin(target)) {
      return false;
    }
    long cost = problem.costs.applyAsLong(state, move);
    return (costsToGo.length == 0 ? movesToGo[target] : costsToGo[target]) == costToGo(node) - cost
        && (cost > 0 || movesToGo[target] < movesToGo[node]);
  }
}
