package io.github.movewright.search.internal.alphabeta;

import static io.github.movewright.search.internal.alphabeta.TranspositionTable.ANY_DEPTH;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.SearchBudget;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Alpha-beta to a fixed depth, on a stack of its own so that no game is too long. A state that
 * repeats is searched like any other: scoring it as a draw would make results depend on the path,
 * and the table would then spread them to paths where they are wrong.
 */
final class PrincipalVariationSearch<S, M> {
  private final TurnBasedRules<S, M> rules;
  private final ToIntFunction<? super S> evaluation;
  private final Function<? super S, ? extends List<M>> shortlist;
  private final SearchBudget budget;
  private final TranspositionTable<S> table;
  private final Deque<Ply<S, M>> stack = new ArrayDeque<>();
  private boolean leftMovesOut;

  // The result for the state that was settled last. The score is for player 1.
  private long score;
  private boolean guessed;

  PrincipalVariationSearch(
      TurnBasedRules<S, M> rules,
      ToIntFunction<? super S> evaluation,
      Function<? super S, ? extends List<M>> shortlist,
      TranspositionTable<S> table,
      SearchBudget budget) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.shortlist = shortlist;
    this.table = table;
    this.budget = budget;
  }

  List<M> movesToTry(S state) {
    List<M> few = RuleException.call("shortlist", () -> state, () -> shortlist.apply(state));
    if (few.isEmpty()) {
      return rules.moves(state);
    }
    leftMovesOut = leftMovesOut || !new HashSet<>(few).containsAll(rules.moves(state));
    return few;
  }

  boolean leftMovesOut() {
    return leftMovesOut;
  }

  long statesExpanded() {
    return table.statesSeen();
  }

  /** Searches the root's current move once, or returns false if the budget ran out first. */
  boolean tryMove(Ply<S, M> root) {
    stack.push(root);
    while (budget.spend()) {
      Ply<S, M> parent = stack.element();
      if (settleOrPush(rules.play(parent.state, parent.move()), parent)) {
        while (stack.element().take(score, guessed) && stack.size() > 1) {
          finish(stack.pop());
        }
        if (stack.size() == 1) {
          stack.clear();
          return true;
        }
      }
    }
    return false;
  }

  private boolean settleOrPush(S state, Ply<S, M> parent) {
    int height = stack.size();
    int depth = parent.depth - 1;
    budget.descendTo(height);
    Status status = rules.status(state);
    int side = TurnBasedRules.sideOf(status);
    if (status.isOver()) {
      return settle(side * MinimaxScore.winIn(height), false);
    }
    if (depth == 0) {
      return settle(evaluate(state), true);
    }
    long alpha = side == parent.side ? parent.floor() : -parent.ceiling();
    long beta = side == parent.side ? parent.ceiling() : -parent.floor();
    long quickest = MinimaxScore.winIn(height + 1L);
    if (quickest <= alpha || -quickest >= beta) {
      return settle(side * (quickest <= alpha ? quickest : -quickest), false);
    }
    TranspositionTable.ScoreBounds known = table.entryFor(state);
    if (recall(known, side, depth, alpha, beta)) {
      return true;
    }
    List<M> moves = movesToTry(state);
    if (moves.isEmpty()) {
      return settle(0, false);
    }
    stack.push(new Ply<>(state, side, moves, known, depth, alpha, Math.min(beta, quickest)));
    return false;
  }

  private boolean recall(
      TranspositionTable.ScoreBounds known, int side, int depth, long alpha, long beta) {
    long least = MinimaxScore.delayed(known.least, stack.size());
    long most = MinimaxScore.delayed(known.most, stack.size());
    if (known.leastDepth >= depth && least >= beta) {
      return settle(side * least, known.leastDepth != ANY_DEPTH);
    }
    if (known.mostDepth >= depth && most <= alpha) {
      return settle(side * most, known.mostDepth != ANY_DEPTH);
    }
    int sureTo = Math.min(known.leastDepth, known.mostDepth);
    return sureTo >= depth && least == most && settle(side * least, sureTo != ANY_DEPTH);
  }

  private void finish(Ply<S, M> ply) {
    ply.remember(stack.size());
    settle(ply.side * ply.best(), ply.isGuessed());
  }

  private boolean settle(long score, boolean guessed) {
    this.score = score;
    this.guessed = guessed;
    return true;
  }

  private int evaluate(S state) {
    return RuleException.call("evaluation", () -> state, () -> evaluation.applyAsInt(state));
  }
}
