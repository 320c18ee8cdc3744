package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.LongPages;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Finds a cheapest goal by IDA*: passes of depth-first search, each cut off where the cost so far
 * and the estimate exceed a bound, which then rises to the least sum that was cut off.
 *
 * <p>The space serves as a transposition table. A node is not expanded if a cheaper way to it is
 * known, or one as cheap from this pass, which also ends every cycle. When the table is full it
 * forgets all but the current path and what waits beside it. That only costs work: whatever the
 * table holds, the result is the first cheapest solution in the order of the moves.
 */
final class IterativeDeepeningAStar<S, M> implements StateSpace.PromisingEdges<M> {
  // With its index this takes 2 MB. A larger table saves states, and loses as much to the cache.
  static final int TABLE_SIZE = 60_000;

  private static final long NO_CUTOFF = Long.MAX_VALUE;

  private final StateSpace<S, M> space;
  private final int tableSize;
  private int forgetAt;

  // For each node: the cheapest way to it that was expanded, and in which pass.
  private final LongPages costs;
  private final IntPages passes;

  private final DepthFirstStack stack;
  private int pass;
  private long bound;
  private long belowNextBound;

  // The node being expanded, and the move from it that was last asked about.
  private int expanding;
  private long spentBefore;
  private long spent;
  private long promise;

  IterativeDeepeningAStar(StateSpace<S, M> space, int tableSize) {
    this.space = space;
    this.costs = new LongPages(space.budget);
    this.passes = new IntPages(space.budget);
    this.stack = new DepthFirstStack(space.budget);
    this.tableSize = tableSize;
    this.forgetAt = tableSize;
  }

  /** Returns the nodes of a cheapest solution, or nothing if there is none or it was stopped. */
  Optional<int[]> cheapestChain() {
    if (space.size() == 0) {
      return Optional.empty();
    }
    noteNewNodes();
    bound = space.estimate(StateSpace.START);
    while (!searchWithinBound()) {
      // A pass that cut nothing off has seen every state that can be reached.
      if (space.budget.isExhausted() || belowNextBound == NO_CUTOFF) {
        return Optional.empty();
      }
      bound = belowNextBound + 1;
    }
    return Optional.of(stack.path());
  }

  // A move beyond the bound is looked up only if it would lower the next bound.
  @Override
  public boolean wants(M move, long estimateAfter) {
    spent = MoveCosts.sum(spentBefore, space.cost(expanding, move));
    promise = MoveCosts.sum(spent, estimateAfter);
    if (promise <= belowNextBound) {
      return true;
    }
    space.budget.spend();
    return false;
  }

  @Override
  public boolean take(M move, int target, boolean isNew) {
    if (isNew) {
      noteNewNodes();
    } else if (!space.budget.spend()) {
      return false;
    } else if (isSurpassed(target, spent)) {
      return true;
    }
    if (promise <= bound) {
      stack.addChild(target, spent);
    } else {
      belowNextBound = promise - 1;
    }
    return true;
  }

  private boolean searchWithinBound() {
    pass++;
    belowNextBound = NO_CUTOFF;
    stack.restart(StateSpace.START);
    while (stack.advance() && space.budget.proceed()) {
      if (isSurpassed(stack.node(), stack.spent())) {
        continue;
      }
      if (!space.budget.descendTo(stack.depth())) {
        return false;
      }
      if (space.isGoal(stack.node())) {
        return true;
      }
      expanding = stack.node();
      spentBefore = stack.spent();
      record(expanding, spentBefore);
      space.expandPromising(expanding, stack.nodeBefore(), this);
      if (space.size() >= forgetAt) {
        forgetAllButTheStack();
      }
    }
    return false;
  }

  private boolean isSurpassed(int node, long cost) {
    long best = costs.get(node);
    return best < cost || (best == cost && passes.get(node) == pass);
  }

  private void record(int node, long cost) {
    costs.set(node, cost);
    passes.set(node, pass);
  }

  private void noteNewNodes() {
    while (costs.size() < space.size()) {
      costs.add(Long.MAX_VALUE);
      passes.add(0);
    }
  }

  private void forgetAllButTheStack() {
    List<S> kept = Arrays.stream(stack.nodes()).mapToObj(space::state).toList();
    space.clear();
    int[] renumbered = kept.stream().mapToInt(space::enter).toArray();
    if (!space.budget.isExhausted()) {
      costs.truncate(0);
      passes.truncate(0);
      noteNewNodes();
      stack.renumber(renumbered);
      stack.forEachOnPath(this::record);
      forgetAt = tableSize + 2 * renumbered.length;
    }
  }
}
