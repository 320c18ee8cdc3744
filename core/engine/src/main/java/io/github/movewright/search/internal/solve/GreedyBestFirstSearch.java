package io.github.movewright.search.internal.solve;

import java.util.BitSet;

/**
 * Finds some goal quickly: the node with the least estimate is expanded first, and of equals the
 * deepest, which with no estimate is depth-first search.
 *
 * <p>On its own that could follow an endless branch for ever, or miss a solution within the limit
 * on depth. So a breadth-first search of the same space gets a small share of the expansions.
 */
final class GreedyBestFirstSearch<M> {
  private static final int GREEDY_STEPS_FOR_EACH_BROAD_ONE = 32;

  private final StateSpace<?, M> space;
  private final Pass greedy;
  private final Pass broad;
  private int goal = StateSpace.NONE;
  private boolean skippedTooDeep;

  private GreedyBestFirstSearch(StateSpace<?, M> space) {
    this.space = space;
    this.greedy = new Pass();
    this.broad = new Pass();
  }

  /** Returns a goal's node, or {@link StateSpace#NONE}. */
  static <M> int someGoal(StateSpace<?, M> space) {
    if (space.size() == 0) {
      return StateSpace.NONE;
    }
    return space.isGoal(StateSpace.START)
        ? StateSpace.START
        : new GreedyBestFirstSearch<>(space).search();
  }

  private int search() {
    for (long step = 1; goal == StateSpace.NONE && space.budget.proceed(); step++) {
      if (broad.open.isEmpty() || (greedy.open.isEmpty() && !skippedTooDeep)) {
        break;
      }
      if (greedy.open.isEmpty() || step % (GREEDY_STEPS_FOR_EACH_BROAD_ONE + 1) == 0) {
        broad.expandFirst(this::takeBroadly);
      } else {
        greedy.expandFirst(this::takeGreedily);
      }
    }
    return goal;
  }

  private boolean takeGreedily(M move, int target, boolean isNew) {
    if (greedy.queued.get(target)) {
      return true;
    }
    if (!space.budget.allowsDepth(greedy.childDepth)) {
      skippedTooDeep = true;
      return true;
    }
    // The breadth-first way to a node is never the longer one.
    if (!broad.queued.get(target)) {
      space.setParent(target, greedy.expanding);
    }
    return greedy.queue(target, space.estimate(target));
  }

  private boolean takeBroadly(M move, int target, boolean isNew) {
    if (broad.queued.get(target)) {
      return true;
    }
    space.setParent(target, broad.expanding);
    return broad.queue(target, broad.childDepth);
  }

  /** One of the two searches, each of which expands a node at most once. */
  private final class Pass {
    final OpenList open = new OpenList(space.budget);
    final BitSet queued = new BitSet();
    int expanding;
    int childDepth;

    Pass() {
      queued.set(StateSpace.START);
      open.add(0, 0, 0, StateSpace.START);
    }

    void expandFirst(StateSpace.Edges<M> edges) {
      expanding = open.firstNode();
      childDepth = open.firstDepth() + 1;
      open.removeFirst();
      space.expand(expanding, edges);
    }

    /** Returns whether the search goes on. */
    boolean queue(int node, long priority) {
      if (!space.budget.descendTo(childDepth)) {
        return false;
      }
      if (space.isGoal(node)) {
        goal = node;
        return false;
      }
      queued.set(node);
      open.add(priority, childDepth, childDepth, node);
      return true;
    }
  }
}
