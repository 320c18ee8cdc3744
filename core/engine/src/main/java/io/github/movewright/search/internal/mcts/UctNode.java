package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.Payoff;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state in the Monte Carlo tree, with its value for the player who moved there. A node is closed
 * once more samples could not change that value: it is proved, or searched out to the limit on
 * depth.
 */
final class UctNode<S, M> extends MoveRecord {
  final S state;

  /** Who moves next, or 0 once the game is over. */
  final int mover;

  final @Nullable UctNode<S, M> parent;

  private final @Nullable M move;
  private @Nullable List<M> untried;
  private boolean untriedMayBeRefused;
  private List<UctNode<S, M>> children = List.of();
  private boolean closed;
  private boolean proved;
  private int closedChildren;

  /** The closed child that is best for the mover. */
  private @Nullable UctNode<S, M> assured;

  private @Nullable Payoff result;

  UctNode(S state, int mover, @Nullable UctNode<S, M> parent, @Nullable M move) {
    this.state = state;
    this.mover = mover;
    this.parent = parent;
    this.move = move;
  }

  /** Takes the moves, which may be unread, and returns how many there are to try. */
  int open(List<M> moves) {
    untried = new ArrayList<>(LegalMoves.candidatesOf(moves));
    untriedMayBeRefused = LegalMoves.areUnread(moves);
    children = new ArrayList<>(Math.min(untried.size(), 8));
    return untried.size();
  }

  boolean isOpened() {
    return untried != null;
  }

  boolean hasUntried() {
    return untried == null || !untried.isEmpty();
  }

  boolean untriedMayBeRefused() {
    return untriedMayBeRefused;
  }

  /** Removes one of the untried moves at random. */
  M takeUntried(Dice dice) {
    List<M> left = Objects.requireNonNull(untried);
    M taken = left.set(dice.below(left.size()), left.get(left.size() - 1));
    left.remove(left.size() - 1);
    if (left.isEmpty()) {
      untried = List.of();
    }
    return taken;
  }

  UctNode<S, M> add(M played, S next, int nextMover) {
    UctNode<S, M> child = new UctNode<>(next, nextMover, this, played);
    children.add(child);
    return child;
  }

  void close(Payoff end, boolean isProof) {
    closed = true;
    proved = isProof;
    result = end;
  }

  /** Closes this node if all its moves are tried and closed, and returns whether it is closed. */
  boolean closeIfExhausted(int depth) {
    if (!closed && !hasUntried() && closedChildren == children.size()) {
      UctNode<S, M> best = assured;
      close(
          best == null ? Payoff.stuck(depth) : best.result(),
          best == null || children.stream().allMatch(each -> each.confirms(best)));
    }
    return closed;
  }

  boolean isClosed() {
    return closed;
  }

  boolean isProved() {
    return proved;
  }

  /** Returns the result of a closed node. */
  Payoff result() {
    return Objects.requireNonNull(result);
  }

  /** Takes in that a child has closed, and returns whether this node has closed with it. */
  boolean childClosed(UctNode<S, M> child, Stakes stakes, double winValue) {
    closedChildren++;
    if (assured == null || child.isSurerThan(assured, stakes.hasteWeight(mover))) {
      assured = child;
    }
    if (child.proved && child.value() == winValue) {
      close(child.result(), true);
    }
    return closeIfExhausted(0);
  }

  /** Counts a sample that went through this node, and returns what it means for the one above. */
  Payoff learn(Payoff sample, Stakes stakes) {
    Payoff meaning = closed ? result() : sample;
    int lastMover = parent == null ? mover : parent.mover;
    double value = meaning.of(lastMover);
    double haste = stakes.hasteOf(meaning, lastMover);
    count(value, haste);
    if (closed) {
      settle(value, haste);
    }
    // Closed children are not sampled, yet the mover would prefer a sure draw to a worse gamble.
    UctNode<S, M> sure = parent == null ? null : parent.assured;
    return sure != null && sure.isSurerThan(this, stakes.hasteWeight(lastMover))
        ? sure.result()
        : meaning;
  }

  /** Returns the open child with the highest upper confidence bound (UCB1). */
  UctNode<S, M> mostPromising(Stakes stakes) {
    double hasteWeight = stakes.hasteWeight(mover);
    double bonus = stakes.explorationBonus(mover, tries());
    UctNode<S, M> best = this;
    double highest = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < children.size(); index++) {
      UctNode<S, M> child = children.get(index);
      double bound = child.upperBound(hasteWeight, bonus);
      if (bound > highest && !child.closed) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  /** Returns the best move, and then the others that were sampled. */
  List<Candidate<M>> candidates(Stakes stakes, double winValue) {
    UctNode<S, M> chosen = bestChild(stakes, winValue);
    Candidate<M> first =
        chosen == null
            ? new Candidate<>(Objects.requireNonNull(untried).subList(0, 1), 0, false, 0)
            : chosen.rated(stakes, winValue);
    return Stream.concat(
            Stream.of(first),
            children.stream()
                .filter(child -> !child.equals(chosen) && child.visits() > 0)
                .map(child -> child.rated(stakes, winValue)))
        .toList();
  }

  /**
   * Returns the most sampled open child, unless a closed one is at least as good. Returns null if
   * an untried move is the best hope.
   */
  @Nullable UctNode<S, M> bestChild(Stakes stakes, double winValue) {
    if (children.isEmpty()) {
      return null;
    }
    double hasteWeight = stakes.hasteWeight(mover);
    UctNode<S, M> open = null;
    UctNode<S, M> sure = null;
    for (UctNode<S, M> child : children) {
      if (!child.closed) {
        open = open == null || child.outranks(open, hasteWeight) ? child : open;
      } else if ((child.proved || !proved)
          && (sure == null || child.isSurerThan(sure, hasteWeight))) {
        sure = child;
      }
    }
    if (sure == null || closed || (open == null && !hasUntried())) {
      return sure == null ? open : sure;
    }
    boolean takesSure =
        sure.value() > -winValue
            && (open == null ? sure.value() >= 0 : !open.isSurerThan(sure, hasteWeight));
    return takesSure ? sure : open;
  }

  // Two certain results are told apart by haste only if their values are equal. If that is equal
  // too, the one that took more samples to settle gives the other player more room to err.
  private boolean isSurerThan(UctNode<S, M> rival, double hasteWeight) {
    boolean bothClosed = closed && rival.closed;
    if (bothClosed && value() != rival.value()) {
      return value() > rival.value();
    }
    double lead = valueWithHaste(hasteWeight) - rival.valueWithHaste(hasteWeight);
    return lead > 0 || (lead == 0 && bothClosed && visits() > rival.visits());
  }

  // Where it is all the same to the mover but not to the others, nobody knows how the game ends.
  private boolean confirms(UctNode<S, M> best) {
    return proved && (value() < best.value() || result().endsLike(best.result()));
  }

  private Candidate<M> rated(Stakes stakes, double winValue) {
    List<M> line = new ArrayList<>();
    for (UctNode<S, M> node = this; node != null; node = node.bestChild(stakes, winValue)) {
      line.add(Objects.requireNonNull(node.move));
    }
    return new Candidate<>(line, value(), false, effort());
  }
}
