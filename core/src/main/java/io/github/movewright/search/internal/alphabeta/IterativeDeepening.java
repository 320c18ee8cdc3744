package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.search.internal.Decision;
import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** One choice by alpha-beta: it looks deeper and deeper, so it has a move whenever it must stop. */
public final class IterativeDeepening<S, M> {
  private final PrincipalVariationSearch<S, M> search;
  private final SearchBudget budget;
  private final S state;
  private final int side;
  private final List<M> moves;
  private final TranspositionTable.ScoreBounds known = new TranspositionTable.ScoreBounds();
  private final BitSet losing = new BitSet();
  private long score;

  /**
   * Prepares one search.
   *
   * @param generation how many states each of the table's two generations holds
   */
  public IterativeDeepening(
      TurnBasedRules<S, M> rules,
      ToIntFunction<? super S> evaluation,
      Function<? super S, ? extends List<M>> shortlist,
      int generation,
      SearchBudget budget,
      S state) {
    this.search =
        new PrincipalVariationSearch<>(
            rules, evaluation, shortlist, new TranspositionTable<>(generation), budget);
    this.budget = budget;
    this.state = state;
    this.side = TurnBasedRules.sideOf(rules.status(state));
    this.moves = search.movesToTry(state);
  }

  /** Returns the best move that it finds within so many moves. */
  public Decision<M> choose(int mostDepth) {
    int depth = 0;
    long stride = 1;
    long lastCost = 0;
    int cheapRounds = 0;
    while (depth < mostDepth) {
      depth = (int) Math.min(depth + stride, mostDepth);
      long before = budget.statesLeft();
      Ply<S, M> root =
          new Ply<>(state, side, moves, known, depth, -MinimaxScore.WIN, MinimaxScore.winIn(1));
      if (!search(root)) {
        return choice(MinimaxScore.isWin(score));
      }
      if (isSettled(root)) {
        score = MinimaxScore.isDecisive(score) ? score : 0;
        return choice(true);
      }
      if (moves.size() == 1 && search.leftMovesOut()) {
        return choice(false);
      }
      // Where a round costs little more than the last, single steps would take quadratic time.
      long cost = before - budget.statesLeft();
      cheapRounds = cost < (stride == 1 ? lastCost * 5 / 4 : lastCost * 5) ? cheapRounds + 1 : 0;
      stride = cheapRounds > 3 ? Math.min(2 * stride, depth) : 1;
      lastCost = cost;
    }
    budget.stopAtDepth();
    return choice(MinimaxScore.isDecisive(score));
  }

  /** Runs one round and keeps what it found; returns false if it was cut short. */
  private boolean search(Ply<S, M> root) {
    while (!root.isDone()) {
      int move = root.moveIndex();
      if (!search.tryMove(root)) {
        salvage(root);
        return false;
      }
      if (root.moveIndex() != move && MinimaxScore.isLoss(root.latest())) {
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
    if (!MinimaxScore.isLoss(root.best())) {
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
    if (MinimaxScore.isDecisive(score)) {
      // The table can show an end beyond the horizon, but a nearer one may then be hidden.
      return MinimaxScore.movesToEnd(score) <= root.depth;
    }
    // Whoever can hold out for more moves than there are states can hold out for ever.
    return root.depth > search.statesExpanded() + 1;
  }

  private Decision<M> choice(boolean settled) {
    return new Decision<>(
        moves.get(known.bestMove),
        MinimaxScore.isDecisive(score) ? score * Double.POSITIVE_INFINITY : (double) score,
        settled && !search.leftMovesOut()
            ? TurnBasedRules.endFor(side * Long.signum(score))
            : null);
  }
}
