package io.github.movewright.search;

import java.util.BitSet;
import java.util.List;

/** One choice by alpha-beta: it looks deeper and deeper, so it has a move whenever it must stop. */
final class Deepening<S, M> {
  private final Lookahead<S, M> lookahead;
  private final Budget budget;
  private final S state;
  private final int side;
  private final List<M> moves;
  private final Transpositions.Entry known = new Transpositions.Entry();
  private final BitSet losing = new BitSet();
  private long score;

  Deepening(Lookahead<S, M> lookahead, Budget budget, S state, int side, List<M> moves) {
    this.lookahead = lookahead;
    this.budget = budget;
    this.state = state;
    this.side = side;
    this.moves = moves;
  }

  Choice<M> choose(int mostDepth) {
    int depth = 0;
    long stride = 1;
    long lastCost = 0;
    int cheapRounds = 0;
    while (depth < mostDepth) {
      depth = (int) Math.min(depth + stride, mostDepth);
      long before = budget.statesLeft();
      Ply<S, M> root = new Ply<>(state, side, moves, known, depth, -Score.WIN, Score.winIn(1));
      if (!search(root)) {
        return choice(Score.isWin(score));
      }
      if (isSettled(root)) {
        score = Score.isDecisive(score) ? score : 0;
        return choice(true);
      }
      if (moves.size() == 1 && lookahead.leftMovesOut()) {
        return choice(false);
      }
      // Where a round costs little more than the last, single steps would take quadratic time.
      long cost = before - budget.statesLeft();
      cheapRounds = cost < (stride == 1 ? lastCost * 5 / 4 : lastCost * 5) ? cheapRounds + 1 : 0;
      stride = cheapRounds > 3 ? Math.min(2 * stride, depth) : 1;
      lastCost = cost;
    }
    budget.stop(Limit.DEPTH);
    return choice(Score.isDecisive(score));
  }

  /** Runs one round and keeps what it found; returns false if it was cut short. */
  private boolean search(Ply<S, M> root) {
    while (!root.isDone()) {
      int move = root.moveIndex();
      if (!lookahead.tryMove(root)) {
        salvage(root);
        return false;
      }
      if (root.moveIndex() != move && Score.isLoss(root.latest())) {
        losing.set(move);
      }
    }
    adopt(root);
    return true;
  }

  // The last round's best move is tried first, so whatever leads now is at least as good, unless
  // all that were tried lose.
  private void salvage(Ply<S, M> root) {
    if (root.tried() == 0) {
      return;
    }
    if (!Score.isLoss(root.best())) {
      adopt(root);
    } else if (losing.nextClearBit(0) < moves.size()) {
      known.bestMove = losing.nextClearBit(0);
      score = Math.min(score, 0);
    }
  }

  private void adopt(Ply<S, M> root) {
    known.bestMove = root.bestMove();
    score = root.best();
  }

  private boolean isSettled(Ply<S, M> root) {
    if (!root.isGuessed()) {
      return true;
    }
    if (Score.isDecisive(score)) {
      // The table can show an end beyond the horizon, but a nearer one may then be hidden.
      return Score.movesToEnd(score) <= root.depth;
    }
    // Whoever can hold out for more moves than there are states can hold out for ever.
    return root.depth > lookahead.statesExpanded() + 1;
  }

  private Choice<M> choice(boolean settled) {
    return new Choice<>(
        moves.get(known.bestMove),
        Score.isDecisive(score) ? score * Double.POSITIVE_INFINITY : (double) score,
        settled && !lookahead.leftMovesOut() ? Duel.endFor(side * Long.signum(score)) : null,
        budget.isExhausted() ? budget.stopped().limit() : null,
        budget.progress());
  }
}
