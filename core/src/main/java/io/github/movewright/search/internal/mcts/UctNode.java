package io.github.movewright.search.internal.mcts;

import io.github.movewright.search.internal.Decision;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * A state in the Monte Carlo tree. Results run from -1 to 1 and are for player 1. A node is closed
 * once more samples could not change its value: it is proved, or searched out to the limit on
 * depth.
 */
final class UctNode<S, M> {
  private static final double EXPLORATION = 1.4;

  final S state;

  private final int side;
  private List<M> moves = List.of();
  private List<UctNode<S, M>> children = List.of();
  private long visits;
  private double total;
  private boolean closed;
  private boolean proved;
  private int closedChildren;
  private boolean closedChildrenProved = true;

  /** The best result among the closed children, or this node's own once it is closed. */
  private int assured;

  UctNode(S state, int side) {
    this.state = state;
    this.side = side;
    this.assured = -side;
  }

  void open(List<M> moves) {
    this.moves = moves;
    this.children = new ArrayList<>();
  }

  boolean isOpened() {
    return !moves.isEmpty();
  }

  boolean isFullyGrown() {
    return isOpened() && children.size() == moves.size();
  }

  M untriedMove() {
    return moves.get(children.size());
  }

  UctNode<S, M> add(S next, int nextSide) {
    UctNode<S, M> child = new UctNode<>(next, nextSide);
    children.add(child);
    return child;
  }

  void close(int result, boolean isProof) {
    closed = true;
    proved = isProof;
    assured = result;
  }

  boolean isClosed() {
    return closed;
  }

  boolean isProved() {
    return proved;
  }

  double value() {
    return closed ? assured : total / Math.max(visits, 1);
  }

  void count(double result) {
    visits++;
    total += result;
  }

  /** Takes in a sample that went through a child, and returns what it means for this node. */
  double learn(UctNode<S, M> child, double result) {
    if (child.closed) {
      closedChildren++;
      closedChildrenProved &= child.proved;
      assured = side * Math.max(side * assured, side * child.assured);
      if (assured == side || closedChildren == moves.size()) {
        close(assured, assured == side || closedChildrenProved);
      }
    }
    // Closed children are not sampled, yet the mover would prefer a sure draw to a worse gamble.
    double meaning = closed || side * assured > side * child.value() ? assured : result;
    count(meaning);
    return meaning;
  }

  /** Returns the open child with the highest upper confidence bound (UCB1). */
  UctNode<S, M> mostPromising() {
    double doubt = EXPLORATION * Math.sqrt(StrictMath.log((double) visits));
    UctNode<S, M> best = this;
    double highest = Double.NEGATIVE_INFINITY;
    for (UctNode<S, M> child : children) {
      if (!child.closed) {
        double bound = side * child.value() + doubt / Math.sqrt((double) child.visits);
        if (bound > highest) {
          highest = bound;
          best = child;
        }
      }
    }
    return best;
  }

  /** Returns the most sampled open move, unless a closed one is at least as good. */
  Decision<M> decision() {
    int open = children.size() < moves.size() ? children.size() : -1;
    long mostVisits = -1;
    int sure = -1;
    for (int index = 0; index < children.size(); index++) {
      UctNode<S, M> child = children.get(index);
      if (!child.closed && child.visits > mostVisits) {
        mostVisits = child.visits;
        open = index;
      } else if (child.closed && child.assured == assured && resistsLonger(child, sure)) {
        sure = index;
      }
    }
    boolean takeSure = closed || (assured == 0 && sure >= 0 && valueOf(open) <= 0);
    int chosen = takeSure ? sure : open;
    return new Decision<>(
        moves.get(chosen), valueOf(chosen), proved ? TurnBasedRules.endFor(assured) : null);
  }

  // Of equal results, the one that took most samples to settle gives the other most room to err.
  private boolean resistsLonger(UctNode<S, M> child, int rival) {
    return rival < 0 || child.visits > children.get(rival).visits;
  }

  private double valueOf(int move) {
    // Adding 0 turns a negative zero into a plain one.
    return move < children.size() ? side * children.get(move).value() + 0.0 : 0;
  }
}
