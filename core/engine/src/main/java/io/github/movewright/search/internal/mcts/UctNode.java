package io.github.movewright.search.internal.mcts;

import io.github.movewright.search.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A state in the Monte Carlo tree, with its value for the player who moved there. A node is closed
 * once more samples could not change that value: it is proved, or searched out to the limit on
 * depth.
 */
final class UctNode<S, M> {
  final S state;

  /** Who moves next, or 0 once the game is over. */
  final int mover;

  private final int lastMover;
  private List<M> moves = List.of();
  private List<UctNode<S, M>> children = List.of();
  private long visits;
  private double total;
  private long states;
  private boolean closed;
  private boolean proved;
  private int closedChildren;

  /** The mover's best result among the closed children, or this node's own once it is closed. */
  private @Nullable Payoff assured;

  UctNode(S state, int mover, int lastMover) {
    this.state = state;
    this.mover = mover;
    this.lastMover = lastMover;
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

  UctNode<S, M> add(S next, int nextMover) {
    UctNode<S, M> child = new UctNode<>(next, nextMover, mover);
    children.add(child);
    return child;
  }

  void close(Payoff result, boolean isProof) {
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

  /** Returns the result of a closed node, and null for an open one. */
  @Nullable Payoff result() {
    return closed ? assured : null;
  }

  long visits() {
    return visits;
  }

  void addEffort(long more) {
    states += more;
  }

  void count(Payoff result) {
    visits++;
    total += result.of(lastMover);
  }

  /** Takes in a sample that went through a child, and returns what it means for this node. */
  Payoff learn(UctNode<S, M> child, Payoff result, double winValue) {
    Payoff childResult = child.result();
    if (childResult != null) {
      closedChildren++;
      Payoff best = assured == null || child.value() > assured.of(mover) ? childResult : assured;
      assured = best;
      if (child.proved && child.value() == winValue) {
        close(childResult, true);
      } else if (closedChildren == moves.size()) {
        close(best, children.stream().allMatch(each -> each.confirms(best)));
      }
    }
    // Closed children are not sampled, yet the mover would prefer a sure draw to a worse gamble.
    Payoff meaning =
        assured != null && (closed || assured.of(mover) > child.value()) ? assured : result;
    count(meaning);
    return meaning;
  }

  /** Returns the open child with the highest upper confidence bound (UCB1). */
  UctNode<S, M> mostPromising(double explorationBonus) {
    UctNode<S, M> best = this;
    double highest = Double.NEGATIVE_INFINITY;
    for (UctNode<S, M> child : children) {
      if (!child.closed) {
        double bound = child.value() + explorationBonus / Math.sqrt((double) child.visits);
        if (bound > highest) {
          highest = bound;
          best = child;
        }
      }
    }
    return best;
  }

  /** Returns the best move, and then the others that were sampled. */
  List<Candidate<M>> candidates(double winValue) {
    int chosen = bestMove(winValue);
    IntStream others =
        IntStream.range(0, children.size())
            .filter(move -> move != chosen && children.get(move).visits > 0);
    return IntStream.concat(IntStream.of(chosen), others)
        .mapToObj(move -> rated(move, winValue))
        .toList();
  }

  private double value() {
    return closed && assured != null ? assured.of(lastMover) : total / Math.max(visits, 1);
  }

  // Where it is all the same to the mover but not to the others, nobody knows how the game ends.
  private boolean confirms(Payoff best) {
    return proved && (value() < best.of(lastMover) || best.equals(assured));
  }

  /** Returns the most sampled open move, unless a closed one is at least as good. */
  private int bestMove(double winValue) {
    int open = children.size() < moves.size() ? children.size() : -1;
    UctNode<S, M> mostSampled = null;
    int sure = -1;
    for (int index = 0; index < children.size(); index++) {
      UctNode<S, M> child = children.get(index);
      if (!child.closed && (mostSampled == null || child.outranks(mostSampled))) {
        mostSampled = child;
        open = index;
      } else if (child.closed && achievesAssured(child) && resistsLonger(child, sure)) {
        sure = index;
      }
    }
    boolean takeSure =
        closed || (sure >= 0 && valueOf(sure) > -winValue && valueOf(open) <= valueOf(sure));
    return takeSure ? sure : open;
  }

  private boolean outranks(UctNode<S, M> rival) {
    return visits > rival.visits || (visits == rival.visits && value() > rival.value());
  }

  private boolean achievesAssured(UctNode<S, M> child) {
    return assured != null && child.value() == assured.of(mover) && (child.proved || !proved);
  }

  // Of equal results, the one that took most samples to settle gives the other most room to err.
  private boolean resistsLonger(UctNode<S, M> child, int rival) {
    return rival < 0 || child.visits > children.get(rival).visits;
  }

  private double valueOf(int move) {
    return move < children.size() ? children.get(move).value() : 0;
  }

  private Candidate<M> rated(int move, double winValue) {
    List<M> line = new ArrayList<>(List.of(moves.get(move)));
    if (move >= children.size()) {
      return new Candidate<>(line, 0, false, 0);
    }
    for (UctNode<S, M> node = children.get(move); node.isOpened(); ) {
      int reply = node.bestMove(winValue);
      if (reply >= node.children.size()) {
        break;
      }
      line.add(node.moves.get(reply));
      node = node.children.get(reply);
    }
    return new Candidate<>(line, valueOf(move), false, children.get(move).states);
  }
}
