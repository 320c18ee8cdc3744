package io.github.movewright.path.internal.search;

/**
 * A limit on the steps of a route, for a search that goes by cost. A cheap route may have many
 * steps and a dear one few, so the search stops only when no cell within the limit is waiting.
 */
final class DepthLimit {
  private final SearchTree tree;
  private final QueryBudget budget;
  private int waitingWithin;

  DepthLimit(SearchTree tree, QueryBudget budget) {
    this.tree = tree;
    this.budget = budget;
  }

  /** Notes that a cell is about to be reached in so many steps. */
  void reaching(int cell, int steps) {
    boolean waited = tree.isReached(cell) && !tree.isSettled(cell);
    waitingWithin -= waited && budget.allowsDepth(tree.steps(cell)) ? 1 : 0;
    waitingWithin += budget.allowsDepth(steps) ? 1 : 0;
  }

  /** Notes that a cell no longer waits, and returns whether a route within the limit may remain. */
  boolean settling(int cell) {
    if (budget.allowsDepth(tree.steps(cell))) {
      waitingWithin--;
      return true;
    }
    return waitingWithin > 0;
  }
}
