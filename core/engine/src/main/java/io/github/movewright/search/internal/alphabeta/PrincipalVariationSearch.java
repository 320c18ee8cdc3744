package io.github.movewright.search.internal.alphabeta;

import static io.github.movewright.search.internal.alphabeta.ScoreBounds.ANY_DEPTH;

import io.github.movewright.game.Status;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta to a fixed depth, on a stack of its own so that no game is too long. A state that
 * repeats is searched like any other: scoring it as a draw would make results depend on the path,
 * and the table would then spread them to paths where they are wrong.
 */
final class PrincipalVariationSearch<S, M> {
  /** A ply with a short list of moves and a roll. */
  private static final int PLY_BYTES = 320;

  private final TurnBasedRules<S, M> rules;
  private final LeafValues<S> values;
  private final AlphaBetaOptions<S, M> options;
  private final Budget budget;
  private final TranspositionTable<S, M> table;
  private final Deque<Ply<S, M>> stack = new ArrayDeque<>();
  private final StandInDice dice = new StandInDice(0);
  private final long statesAtFirst;
  private int highestStack;
  private boolean leftMovesOut;
  private boolean rolled;
  private long revisions;
  private long reserve = -1;
  private Runnable beforeEachWrite = () -> {};

  // The result for the state that was settled last. The score is for player 1.
  private double score;
  private boolean guessed;
  private @Nullable Variation<M> line;

  PrincipalVariationSearch(
      TurnBasedRules<S, M> rules,
      LeafValues<S> values,
      AlphaBetaOptions<S, M> options,
      TranspositionTable<S, M> table,
      Budget budget) {
    this.rules = rules;
    this.values = values;
    this.options = options;
    this.table = table;
    this.budget = budget;
    this.statesAtFirst = budget.statesLeft();
  }

  List<M> movesToTry(S state) {
    List<M> few = options.shortlistOf(state);
    if (few.isEmpty()) {
      return rules.unreadMoves(state);
    }
    leftMovesOut = leftMovesOut || !new HashSet<>(few).containsAll(rules.moves(state));
    return few;
  }

  boolean leftMovesOut() {
    return leftMovesOut;
  }

  boolean hasRolled() {
    return rolled;
  }

  /** Returns how often a score in the table has changed since the first roll. */
  long revisions() {
    return revisions;
  }

  /** Makes the search stop while the budget still has so many states left. */
  void leaveStates(long reserve) {
    this.reserve = reserve;
  }

  /** Takes what to do before a result goes into the table. */
  void beforeEachWrite(Runnable check) {
    beforeEachWrite = check;
  }

  /**
   * Returns a maker of searches that know of the game what this one knows now, for the thread that
   * calls it. They share its table, and have no limits.
   */
  Supplier<PrincipalVariationSearch<S, M>> copier() {
    Supplier<TurnBasedRules<S, M>> copier = rules.copier();
    PrincipalVariationSearch<S, M> frozen = copy(copier.get());
    return () -> frozen.copy(copier.get());
  }

  private PrincipalVariationSearch<S, M> copy(TurnBasedRules<S, M> own) {
    PrincipalVariationSearch<S, M> copy =
        new PrincipalVariationSearch<>(
            own, values.copy(own), options, table, Limits.none().start());
    copy.rolled = rolled;
    copy.leftMovesOut = leftMovesOut;
    return copy;
  }

  boolean knowsTheSameAs(PrincipalVariationSearch<S, M> other) {
    return rolled == other.rolled
        && leftMovesOut == other.leftMovesOut
        && values.knowsTheSameAs(other.values);
  }

  /** Searches the root's current move once, or returns false if the budget ran out first. */
  boolean tryMove(Ply<S, M> root) {
    stack.push(root);
    while (budget.statesLeft() > reserve && !budget.isExhausted()) {
      Ply<S, M> parent = stack.element();
      Reached<S> next = parent.play(rules, dice);
      if (next == null) {
        finish(stack.pop());
      } else if (!budget.spend() || !settleOrPush(next, parent)) {
        continue;
      }
      while (handTo(stack.element()) && stack.size() > 1) {
        finish(stack.pop());
      }
      if (stack.size() == 1) {
        stack.clear();
        return true;
      }
    }
    return false;
  }

  private boolean handTo(Ply<S, M> parent) {
    if (parent.isRolling()) {
      rolled = true;
      if (statesAtFirst - budget.statesLeft() >= options.mostStatesWithDice()) {
        budget.stop(Limit.STATES);
      }
      return parent.take(values.afterRoll(score), guessed, null);
    }
    return parent.take(score, guessed, line);
  }

  private boolean settleOrPush(Reached<S> next, Ply<S, M> parent) {
    S state = next.state();
    int height = stack.size();
    int depth = parent.depth - 1;
    budget.descendTo(height);
    Status status = next.status();
    if (status.isOver()) {
      return settle(values.ofEnd(next, height), false, null);
    }
    int side = values.sideOf(status);
    if (depth == 0) {
      return settle(values.ofUnfinished(state), true, null);
    }
    double alpha = side == parent.side ? parent.floor() : -parent.ceiling();
    double beta = side == parent.side ? parent.ceiling() : -parent.floor();
    double quickest = MinimaxScore.winIn(height + 1L);
    if (quickest <= alpha || -quickest >= beta) {
      return settle(side * (quickest <= alpha ? quickest : -quickest), false, null);
    }
    ScoreBounds<M> known = table.entryFor(state);
    if (recall(known, side, depth, alpha, beta)) {
      return true;
    }
    List<M> moves = movesToTry(state);
    Ply<S, M> ply = new Ply<>(state, side, moves, known, depth, alpha, Math.min(beta, quickest));
    ply.follow(parent);
    stack.push(ply);
    if (height > highestStack) {
      highestStack = height;
      budget.reserve(PLY_BYTES);
    }
    return false;
  }

  private boolean recall(ScoreBounds<M> known, int side, int depth, double alpha, double beta) {
    double least = MinimaxScore.delayed(known.least, stack.size());
    double most = MinimaxScore.delayed(known.most, stack.size());
    if (known.leastDepth >= depth && least >= beta) {
      return settle(side * least, known.leastDepth != ANY_DEPTH, known.leastLine);
    }
    if (known.mostDepth >= depth && most <= alpha) {
      return settle(side * most, known.mostDepth != ANY_DEPTH, known.mostLine);
    }
    int sureTo = Math.min(known.leastDepth, known.mostDepth);
    return sureTo >= depth
        && least == most
        && settle(side * least, sureTo != ANY_DEPTH, known.leastLine);
  }

  private void finish(Ply<S, M> ply) {
    if (!ply.hasMoved()) {
      settle(0, false, null);
      return;
    }
    beforeEachWrite.run();
    if (rolled && ply.revisesTable(stack.size())) {
      revisions++;
    }
    settle(ply.side * ply.best(), ply.isGuessed(), ply.remember(stack.size()));
  }

  private boolean settle(double score, boolean guessed, @Nullable Variation<M> line) {
    this.score = score;
    this.guessed = guessed;
    this.line = line;
    return true;
  }
}
