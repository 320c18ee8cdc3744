package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.LongPages;
import java.util.Arrays;
import java.util.Optional;

/**
 * Finds a cheapest goal by IDA*: passes of depth-first search, each cut off where the cost so far
 * and the estimate exceed a bound, which then rises to the least sum that was cut off.
 *
 * <p>The space serves as a transposition table. A state is not expanded if the table has a cheaper
 * way to it, or one as cheap from this pass, which also ends every cycle. Most states are near the
 * leaves, where searching again costs less than recording, so a state is recorded only once enough
 * work has been done below it. A full table forgets all but the current path. Neither changes the
 * result, which is the first cheapest solution in the order of the moves.
 */
final class IterativeDeepeningAStar {
  private static final long NO_CUTOFF = Long.MAX_VALUE;

  /** How many states the table holds, and how many expansions below a state make it worth one. */
  record TablePolicy(int size, int leastWork) {
    static final TablePolicy USUAL = new TablePolicy(200_000, 16);
  }

  private final StateSpace<?, ?> space;
  private final DepthFirstStack stack;
  private final TablePolicy table;
  private int forgetAt;

  // For each node: the cheapest way to it that was expanded, and in which pass.
  private final LongPages costs;
  private final IntPages passes;

  // For each depth of the path: the count of expansions when its state was reached.
  private final LongPages reachedAt;
  private long expansions;
  private int recordedDepths;

  private int pass;
  private long bound;
  private long belowNextBound;

  private IterativeDeepeningAStar(StateSpace<?, ?> space, TablePolicy table) {
    this.space = space;
    this.stack = space.depthFirstStack();
    this.table = table;
    this.forgetAt = table.size;
    this.costs = new LongPages(space.budget);
    this.passes = new IntPages(space.budget);
    this.reachedAt = new LongPages(space.budget);
    costs.add(0);
    passes.add(0);
  }

  /** Returns the nodes of a cheapest solution, or nothing if there is none or it was stopped. */
  static Optional<int[]> cheapestChain(StateSpace<?, ?> space, TablePolicy table) {
    return space.size() == 0
        ? Optional.empty()
        : new IterativeDeepeningAStar(space, table).deepen();
  }

  private Optional<int[]> deepen() {
    bound = space.estimate(StateSpace.START);
    while (!searchWithinBound()) {
      // A pass that cut nothing off has seen every state that can be reached.
      if (space.budget.isExhausted() || belowNextBound == NO_CUTOFF) {
        return Optional.empty();
      }
      bound = belowNextBound + 1;
    }
    int[] chain = new int[stack.depth() + 1];
    Arrays.setAll(chain, depth -> stack.enter(stack.entryAt(depth)));
    return space.budget.isExhausted() ? Optional.empty() : Optional.of(chain);
  }

  private boolean searchWithinBound() {
    pass++;
    belowNextBound = NO_CUTOFF;
    stack.restart();
    while (stack.advance() && space.budget.proceed()) {
      if (visit(stack.depth())) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the current state is a goal within the bound. */
  private boolean visit(int depth) {
    int entry = stack.entryAt(depth);
    long spent = stack.spent(entry);
    recordedDepths = Math.min(recordedDepths, depth);
    // The bound does not end a cycle of free moves, so the table must see it the first time round.
    if (depth > 0 && spent == stack.spent(stack.entryAt(depth - 1))) {
      while (recordedDepths < depth) {
        recordNextOfPath();
      }
    }
    int node = stack.find(entry);
    if (node != StateSpace.NONE && isDominated(node, spent)) {
      return false;
    }
    if (stack.estimatedTotal(entry) > bound) {
      belowNextBound = Math.min(belowNextBound, stack.estimatedTotal(entry) - 1);
      return false;
    }
    if (!space.budget.descendTo(depth)) {
      return false;
    }
    if (stack.isGoal(entry)) {
      return true;
    }
    if (node != StateSpace.NONE) {
      record(node, spent);
    }
    countExpansion(depth);
    // A child beyond the bound matters only if it would lower the next one.
    stack.expand(belowNextBound);
    return false;
  }

  private void countExpansion(int depth) {
    reachedAt.truncate(depth);
    reachedAt.add(expansions++);
    while (recordedDepths <= depth
        && expansions - reachedAt.get(recordedDepths) >= table.leastWork) {
      recordNextOfPath();
    }
    if (space.size() >= forgetAt) {
      space.clear();
      costs.truncate(0);
      passes.truncate(0);
      recordedDepths = 0;
      while (recordedDepths <= depth) {
        recordNextOfPath();
      }
      forgetAt = table.size + 2 * depth;
    }
  }

  private void recordNextOfPath() {
    int entry = stack.entryAt(recordedDepths++);
    int node = stack.enter(entry);
    if (node == costs.size()) {
      costs.add(stack.spent(entry));
      passes.add(pass);
    } else if (node != StateSpace.NONE && !isDominated(node, stack.spent(entry))) {
      record(node, stack.spent(entry));
    }
  }

  private boolean isDominated(int node, long cost) {
    long best = costs.get(node);
    return best < cost || (best == cost && passes.get(node) == pass);
  }

  private void record(int node, long cost) {
    costs.set(node, cost);
    passes.set(node, pass);
  }
}
