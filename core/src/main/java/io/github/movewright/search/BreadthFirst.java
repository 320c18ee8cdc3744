package io.github.movewright.search;

/** Finds a nearest goal. Nodes are numbered as they are met, so the numbers are the queue. */
final class BreadthFirst<M> implements Space.Edges<M> {
  private final Space<?, M> space;
  private int goal = Space.NONE;
  private int childDepth = 1;

  private BreadthFirst(Space<?, M> space) {
    this.space = space;
  }

  static <M> Answer<Integer> nearestGoal(Space<?, M> space) {
    space.allowSkippingRepeats();
    int goal = new BreadthFirst<>(space).search();
    return goal == Space.NONE ? space.impossibleOrStopped() : new Answer.Found<>(goal);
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
    if (space.size() > 0 && space.isGoal(Space.START)) {
      return Space.START;
    }
    int layerEnd = 1;
    for (int node = 0; node < space.size() && goal == Space.NONE; node++) {
      if (space.budget.isExhausted()) {
        break;
      }
      if (node == layerEnd) {
        layerEnd = space.size();
        childDepth++;
      }
      space.expand(node, this);
    }
    return goal;
  }
}
