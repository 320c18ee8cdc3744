package io.github.movewright.search;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** One choice by Monte Carlo tree search: descend, add a state, play on at random, and report. */
final class Sampling<S, M> {
  /** A random game may never end, so one that lasts this long counts as drawn. */
  private static final int LONGEST_PLAYOUT = 2_000;

  private final Duel<S, M> duel;
  private final Dice dice;
  private final Budget budget;
  private final Deque<Branch<S, M>> path = new ArrayDeque<>();

  Sampling(Duel<S, M> duel, Dice dice, Budget budget) {
    this.duel = duel;
    this.dice = dice;
    this.budget = budget;
  }

  Choice<M> choose(S state) {
    Branch<S, M> root = new Branch<>(state, Duel.sideOf(duel.status(state)));
    root.open(dice.shuffled(duel.moves(state)));
    while (budget.allowsDepth(1) && !root.isClosed() && !budget.isExhausted()) {
      sample(root);
    }
    if (!root.isProved()) {
      budget.stop(Limit.DEPTH);
    }
    return root.choice(budget.isExhausted() ? budget.stopped().limit() : null, budget.progress());
  }

  private void sample(Branch<S, M> root) {
    path.clear();
    Branch<S, M> branch = root;
    while (branch.isFullyGrown()) {
      if (!budget.spend()) {
        return;
      }
      path.push(branch);
      branch = branch.mostPromising();
    }
    if (!budget.spend()) {
      return;
    }
    path.push(branch);
    Branch<S, M> last = grow(branch);
    double result = last.isClosed() ? last.value() : playOut(last.state);
    if (budget.isExhausted()) {
      return;
    }
    last.count(result);
    for (Branch<S, M> above : path) {
      result = above.learn(last, result);
      last = above;
    }
  }

  private Branch<S, M> grow(Branch<S, M> parent) {
    if (!parent.isOpened()) {
      parent.open(dice.shuffled(duel.moves(parent.state)));
    }
    S state = duel.play(parent.state, parent.untriedMove());
    Status status = duel.status(state);
    Branch<S, M> child = parent.add(state, Duel.sideOf(status));
    budget.descendTo(path.size());
    if (status.isOver()) {
      child.close(Duel.sideOf(status), true);
    } else if (!budget.allowsDepth(path.size() + 1)) {
      child.close(0, false);
    } else if (duel.moves(state).isEmpty()) {
      child.close(0, true);
    }
    return child;
  }

  /** Returns the side that wins a random game from an unfinished state, or 0. */
  private int playOut(S from) {
    S state = from;
    for (int played = 1; played <= LONGEST_PLAYOUT; played++) {
      List<M> moves = duel.moves(state);
      if (moves.isEmpty() || !budget.allowsDepth(path.size() + played) || !budget.spend()) {
        break;
      }
      state = duel.play(state, dice.pick(moves));
      Status status = duel.status(state);
      if (status.isOver()) {
        return Duel.sideOf(status);
      }
    }
    return 0;
  }
}
