package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state whose moves alpha-beta is trying, with scores for its mover. The move that was best last
 * time comes first. Each other is first only asked whether it is better, which is cheap, and is
 * searched in full if it is. The outcomes of a roll are all searched in full.
 */
final class Ply<S, M> {
  private static final double ROUNDING = 1e-12;
  private static final double NO_HELPER = -1;

  final int side;
  final int depth;

  private final S state;
  private final List<M> moves;
  private final boolean mayBeRefused;
  private final ScoreBounds<M> known;
  private final int favourite;
  private final double alpha;
  private final double beta;
  private @Nullable List<RootMove<M>> rootMoves;
  private boolean prunes = true;
  private int tried;
  private boolean hasMoved;
  private boolean scouting;
  private @Nullable ChanceNode<S, M> outcomes;
  private double best = -MinimaxScore.WIN;
  private int bestMove;
  private @Nullable Variation<M> afterBest;
  private boolean guessed;

  // For a helper thread, the share of the way through the moves at which it begins.
  private double start = NO_HELPER;
  private boolean isOnBestLine = true;
  private boolean expectsCutOff;

  Ply(
      S state,
      int side,
      List<M> moves,
      ScoreBounds<M> known,
      int depth,
      double alpha,
      double beta) {
    this.state = state;
    this.side = side;
    this.moves = LegalMoves.candidatesOf(moves);
    this.mayBeRefused = LegalMoves.areUnread(moves);
    this.known = known;
    this.favourite = known.bestMove < this.moves.size() ? known.bestMove : 0;
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
  }

  /**
   * Makes this the root.
   *
   * @param rootMoves those to tell what came of each move, if any
   * @param ratesEveryMove whether to search on once a move is known to be no better
   */
  void makeRoot(@Nullable List<RootMove<M>> rootMoves, boolean ratesEveryMove) {
    this.rootMoves = rootMoves;
    prunes = !ratesEveryMove;
  }

  /** Makes this a helper's root, and takes where it begins among the moves, from 0 up to 1. */
  void helpFrom(double start) {
    this.start = start;
  }

  /** Takes the ply whose current move leads here. */
  void follow(Ply<S, M> parent) {
    if (parent.start != NO_HELPER) {
      start = parent.start;
      isOnBestLine = parent.isRolling() || (parent.isOnBestLine && !parent.scouting);
      expectsCutOff = !isOnBestLine && (side == parent.side) == parent.expectsCutOff;
    }
  }

  /**
   * Returns what the current move, or its current outcome, leads to. It passes over candidates that
   * are refused, and returns null if no move is left.
   */
  @Nullable Reached<S> play(TurnBasedRules<S, M> rules, StandInDice dice) {
    for (; tried < moves.size(); tried++) {
      M move = moves.get(moveIndex());
      Reached<S> next = tryPlay(rules, move, dice);
      if (next != null || !mayBeRefused) {
        return next == null ? rules.playAsItIs(state, move) : next;
      }
    }
    return null;
  }

  private @Nullable Reached<S> tryPlay(TurnBasedRules<S, M> rules, M move, StandInDice dice) {
    if (!rules.hasChance()) {
      long taken = rules.diceTaken();
      Reached<S> next = rules.tryAsItIs(state, move);
      if (rules.diceTaken() == taken) {
        return next;
      }
    }
    ChanceNode<S, M> node = outcomes == null ? new ChanceNode<>(dice) : outcomes;
    Reached<S> next = node.play(rules, state, move);
    outcomes = next != null && node.rolls() ? node : null;
    return next;
  }

  /** Returns whether any move was legal. */
  boolean hasMoved() {
    return hasMoved;
  }

  boolean isRolling() {
    return outcomes != null;
  }

  int moveIndex() {
    if (tried == 0) {
      return favourite;
    }
    int place = tried;
    // Where every move has to be tried, a helper goes backwards, to meet the caller half-way.
    if (start != NO_HELPER && !expectsCutOff && moves.size() > 1) {
      place = 1 + Math.floorMod((int) (start * moves.size()) - tried, moves.size() - 1);
    }
    return place <= favourite ? place - 1 : place;
  }

  /** Returns the score that the current move has to beat. */
  double floor() {
    return prunes && !isRolling() ? Math.max(alpha, best) : -MinimaxScore.WIN;
  }

  /** Returns the score from which the exact worth of the current move is of no interest. */
  double ceiling() {
    if (isRolling()) {
      return MinimaxScore.WIN;
    }
    return scouting ? Math.nextUp(floor()) : beta;
  }

  /**
   * Takes player 1's score for the state that {@link #play} gave, and returns whether this ply is
   * done.
   */
  boolean take(double scoreForFirst, boolean isGuess, @Nullable Variation<M> line) {
    double score = side * scoreForFirst;
    if (outcomes != null) {
      return outcomes.take(score, isGuess)
          && finishMove(outcomes.average(), outcomes.isGuessed(), null);
    }
    if (scouting && score > floor() && score < beta) {
      scouting = false;
      return false;
    }
    return finishMove(score, isGuess, line);
  }

  boolean isDone() {
    return (prunes && best >= beta) || tried == moves.size();
  }

  int tried() {
    return tried;
  }

  double best() {
    return best;
  }

  int bestMove() {
    return bestMove;
  }

  /** Returns whether the result rests on an evaluation, and so may change with depth. */
  boolean isGuessed() {
    return guessed;
  }

  /** Returns whether the result of a ply so many moves from the root is news to the table. */
  boolean revisesTable(int height) {
    double score = MinimaxScore.delayed(best, -height);
    return Math.abs(score - (best > alpha ? known.least : known.most)) > ROUNDING * Math.abs(score);
  }

  /**
   * Writes the result of a ply that lies so many moves from the root into the table, and returns
   * the line that leads to it.
   */
  Variation<M> remember(int height) {
    double score = MinimaxScore.delayed(best, -height);
    int sureTo = guessed ? depth : ScoreBounds.ANY_DEPTH;
    Variation<M> line = new Variation<>(moves.get(bestMove), afterBest);
    if (best > alpha) {
      known.setLeast(score, sureTo, line, bestMove);
    }
    if (best < beta) {
      known.setMost(score, sureTo, line);
    }
    return line;
  }

  private boolean finishMove(double score, boolean isGuess, @Nullable Variation<M> line) {
    if (rootMoves != null) {
      rootMoves.get(moveIndex()).rate(score, depth > 1 && score <= floor(), isGuess, line);
    }
    // A move that cuts the search off is the whole reason for the result.
    guessed = isGuess || (guessed && score < beta);
    if (score > best) {
      best = score;
      bestMove = moveIndex();
      afterBest = line;
    }
    tried++;
    hasMoved = true;
    outcomes = null;
    scouting = prunes && depth > 1;
    return isDone();
  }
}
