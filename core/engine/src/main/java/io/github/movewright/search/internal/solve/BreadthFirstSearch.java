package io.github.movewright.search.internal.solve;

/** Finds a nearest goal. Nodes are numbered as they are met, so the numbers are the queue. */
final class BreadthFirstSearch<M> implements StateSpace.Edges<M> {
  private final StateSpace<?, M> space;
  private int goal = StateSpace.NONE;
  private int childDepth = 1;

  private BreadthFirstSearch(StateSpace<?, M> space) {
    this.space = space;
  }

  /** Returns the goal's node, or {@link StateSpace#NONE}. */
  static <M> int nearestGoal(StateSpace<?, M> space) {
    return new BreadthFirstSearch<>(space).search();
  }

  @Override
  public boolean take(M move, int target, boolean isNew) {
    if (!isNew) {
      return true;
    }
    if (!space.budget.descendTo(childDepth)) {
      return false;
    }
    if (space.isGoal(target)) {
      goal = target;
      return false;
    }
    return true;
  }

  private int search() {
    if (space.size() > 0 && space.isGoal(StateSpace.START)) {
      return StateSpace.START;
    }
    int layerEnd = 1;
    for (int node = 0; node < space.size() && goal == StateSpace.NONE; node++) {
      if (space.budget.isExhausted()) {
        break;
      }
      if (node == layerEnd) {
        layerEnd = space.size();
        childDepth++;
      }
      space.expandToUnvisited(node, this);
    }
    return goal;
  }
}
