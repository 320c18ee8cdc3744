package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.Decision;
import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** One choice by Monte Carlo tree search: descend, add a state, play on at random, and report. */
public final class UctSearch<S, M> {
  /** A random game may never end, so one that lasts this long counts as drawn. */
  private static final int LONGEST_PLAYOUT = 2_000;

  private final TurnBasedRules<S, M> rules;
  private final Dice dice;
  private final SearchBudget budget;
  private final Deque<UctNode<S, M>> path = new ArrayDeque<>();

  /** Prepares one search. */
  public UctSearch(TurnBasedRules<S, M> rules, Dice dice, SearchBudget budget) {
    this.rules = rules;
    this.dice = dice;
    this.budget = budget;
  }

  /** Returns the best move that it finds in a state that has one. */
  public Decision<M> choose(S state) {
    UctNode<S, M> root = new UctNode<>(state, TurnBasedRules.sideOf(rules.status(state)));
    root.open(dice.shuffled(rules.moves(state)));
    while (budget.allowsDepth(1) && !root.isClosed() && !budget.isExhausted()) {
      sample(root);
    }
    if (!root.isProved()) {
      budget.stopAtDepth();
    }
    return root.decision();
  }

  private void sample(UctNode<S, M> root) {
    path.clear();
    UctNode<S, M> node = root;
    while (node.isFullyGrown()) {
      if (!budget.spend()) {
        return;
      }
      path.push(node);
      node = node.mostPromising();
    }
    if (!budget.spend()) {
      return;
    }
    path.push(node);
    UctNode<S, M> last = grow(node);
    double result = last.isClosed() ? last.value() : playOut(last.state);
    if (budget.isExhausted()) {
      return;
    }
    last.count(result);
    for (UctNode<S, M> above : path) {
      result = above.learn(last, result);
      last = above;
    }
  }

  private UctNode<S, M> grow(UctNode<S, M> parent) {
    if (!parent.isOpened()) {
      parent.open(dice.shuffled(rules.moves(parent.state)));
    }
    S state = rules.play(parent.state, parent.untriedMove());
    Status status = rules.status(state);
    UctNode<S, M> child = parent.add(state, TurnBasedRules.sideOf(status));
    budget.descendTo(path.size());
    if (status.isOver()) {
      child.close(TurnBasedRules.sideOf(status), true);
    } else if (!budget.allowsDepth(path.size() + 1)) {
      child.close(0, false);
    } else if (rules.moves(state).isEmpty()) {
      child.close(0, true);
    }
    return child;
  }

  /** Returns the side that wins a random game from an unfinished state, or 0. */
  private int playOut(S from) {
    S state = from;
    for (int played = 1; played <= LONGEST_PLAYOUT; played++) {
      List<M> moves = rules.moves(state);
      if (moves.isEmpty() || !budget.allowsDepth(path.size() + played) || !budget.spend()) {
        break;
      }
      state = rules.play(state, dice.pick(moves));
      Status status = rules.status(state);
      if (status.isOver()) {
        return TurnBasedRules.sideOf(status);
      }
    }
    return 0;
  }
}
