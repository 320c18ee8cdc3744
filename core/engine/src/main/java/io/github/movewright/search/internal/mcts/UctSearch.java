package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.AnytimeSearch;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One choice by Monte Carlo tree search: descend, add a state, play on at random, and report. */
public final class UctSearch<S, M> implements AnytimeSearch<M> {
  private static final int NODE_BYTES = 96;

  private final TurnBasedRules<S, M> rules;
  private final Playout<S, M> playout;
  private final Budget budget;

  /** The most that a game can be worth, which is infinite where it has scores. */
  private final double winValue;

  private final UctNode<S, M> root;
  private final List<UctNode<S, M>> path = new ArrayList<>();
  private boolean reachedDepthLimit;

  /** Prepares the search of a state in which this player has a move. */
  public UctSearch(
      TurnBasedRules<S, M> rules,
      PlayoutOptions<S, M> options,
      Dice dice,
      Budget budget,
      S state,
      int player) {
    this.rules = rules;
    this.playout = new Playout<>(rules, options, dice, budget);
    this.budget = budget;
    this.winValue = rules.isScored() ? Double.POSITIVE_INFINITY : 1;
    this.root = new UctNode<>(state, player, player);
    root.open(playout.shuffledMoves(state));
  }

  @Override
  public void run() {
    while (budget.allowsDepth(1) && !root.isClosed() && !budget.isExhausted()) {
      long before = budget.statesLeft();
      sample();
      if (path.size() > 1) {
        path.get(1).addEffort(before - budget.statesLeft());
      }
    }
    if (!root.isProved() && (reachedDepthLimit || !root.isClosed())) {
      budget.stop(Limit.DEPTH);
    }
  }

  @Override
  public List<Candidate<M>> candidates() {
    return root.candidates(winValue);
  }

  @Override
  public Optional<Status> outcome() {
    return Optional.ofNullable(root.isProved() ? root.result() : null).map(Payoff::end);
  }

  private void sample() {
    path.clear();
    UctNode<S, M> node = root;
    path.add(node);
    while (node.isFullyGrown()) {
      if (!budget.spend()) {
        return;
      }
      node = node.mostPromising(playout.explorationBonus(node.mover, node.visits()));
      path.add(node);
    }
    if (!budget.spend()) {
      return;
    }
    int depth = path.size();
    UctNode<S, M> leaf = grow(node, depth);
    path.add(leaf);
    Payoff known = leaf.result();
    Payoff result = known != null ? known : playout.from(leaf.state, depth);
    if (known == null && budget.isExhausted()) {
      return;
    }
    leaf.count(result);
    for (int level = depth - 1; level >= 0; level--) {
      result = path.get(level).learn(path.get(level + 1), result, winValue);
    }
  }

  private UctNode<S, M> grow(UctNode<S, M> parent, int depth) {
    if (!parent.isOpened()) {
      parent.open(playout.shuffledMoves(parent.state));
    }
    S state = rules.play(parent.state, parent.untriedMove());
    Status status = rules.status(state);
    UctNode<S, M> child = parent.add(state, status.turn().orElse(0));
    budget.descendTo(depth);
    budget.reserve(NODE_BYTES);
    budget.keep(state);
    if (status.isOver()) {
      child.close(playout.ofEnd(state, status), true);
    } else if (!budget.allowsDepth(depth + 1)) {
      child.close(playout.ofUnfinished(state), false);
      reachedDepthLimit = true;
    } else if (rules.moves(state).isEmpty()) {
      child.close(Payoff.DRAW, true);
    }
    return child;
  }
}
