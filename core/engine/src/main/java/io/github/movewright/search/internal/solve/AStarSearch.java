package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.LongPages;

/**
 * Finds the cheapest goals by A*, which is Dijkstra's algorithm when the estimate is 0. A node is
 * queued again whenever a better way to it turns up, so an estimate only has to be optimistic.
 */
final class AStarSearch<M> implements StateSpace.Edges<M> {
  private static final int UNREACHED = -1;

  private final StateSpace<?, M> space;
  private final OpenList open;

  // For each node, the best way yet found. Where every move costs 1, its depth is its cost too.
  private final IntPages depths;
  private final LongPages costs;

  private int expanding;
  private long expandingCost;
  private int childDepth;

  AStarSearch(StateSpace<?, M> space) {
    this.space = space;
    this.costs = new LongPages(space.budget);
    this.depths = new IntPages(space.budget);
    this.open = new OpenList(space.budget);
    if (space.size() > 0) {
      offer(StateSpace.START, StateSpace.NONE, 0, 0);
    }
  }

  /** Returns a cheapest goal's node, or {@link StateSpace#NONE}. */
  int cheapestGoal() {
    return nextGoal(Long.MAX_VALUE);
  }

  /** Goes on to the next goal that costs no more than this, or returns {@link StateSpace#NONE}. */
  int nextGoal(long mostCost) {
    while (!open.isEmpty() && open.firstPriority() <= mostCost && space.budget.proceed()) {
      int node = open.firstNode();
      int depth = open.firstDepth();
      long spent = open.firstSpent();
      open.removeFirst();
      boolean superseded = depth != depths.get(node) || spent != costTo(node);
      if (superseded) {
        continue;
      }
      // Going on past a way that is too deep could return a solution that is not the cheapest.
      if (!space.budget.descendTo(depth)) {
        break;
      }
      if (space.isGoal(node)) {
        return node;
      }
      expanding = node;
      expandingCost = spent;
      childDepth = depth + 1;
      space.expand(node, this);
    }
    return StateSpace.NONE;
  }

  /** Returns the cost of the best way yet found to a node that this search has reached. */
  long costTo(int node) {
    return space.uniform ? depths.get(node) : costs.get(node);
  }

  @Override
  public boolean take(M move, int target, boolean isNew) {
    long spent = MoveCosts.sum(expandingCost, space.cost(expanding, move));
    offer(target, expanding, spent, childDepth);
    return true;
  }

  // Of equally cheap ways the shorter wins, so following hints never circles on free moves.
  private void offer(int node, int parent, long spent, int depth) {
    while (depths.size() <= node) {
      depths.add(UNREACHED);
      if (!space.uniform) {
        costs.add(UNREACHED);
      }
    }
    long best = costTo(node);
    if (best == UNREACHED || spent < best || (spent == best && depth < depths.get(node))) {
      depths.set(node, depth);
      if (!space.uniform) {
        costs.set(node, spent);
      }
      space.setParent(node, parent);
      open.add(MoveCosts.sum(spent, space.estimate(node)), spent, depth, node);
    }
  }
}
