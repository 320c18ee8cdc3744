package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Status;
import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.function.ToIntFunction;

/** Puts wins, final scores and evaluations on one scale, which is for player 1. */
final class LeafValues<S> {
  private final TurnBasedRules<S, ?> rules;
  private final ToIntFunction<? super S> evaluation;
  private final int chooser;
  private boolean endsAlone;

  // Two scores may add up to any constant, such as the squares of a board. Half of it is a draw.
  private boolean hasMetScores;
  private double evenScore;

  // Were a win worth its forced value in an average, the slightest hope of one would outweigh every
  // rating. There it is worth the first power of two above all the ratings that were met.
  private double winValue = 1;
  private boolean hasAveragedWins;
  private boolean rescaled;

  LeafValues(TurnBasedRules<S, ?> rules, ToIntFunction<? super S> evaluation, int chooser) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.chooser = chooser;
  }

  /** Returns 1 if player 1 is to move or has won, -1 for player 2, and 0 for a draw. */
  int sideOf(Status status) {
    int player = (status.isOver() ? status.winner() : status.turn()).orElse(0);
    boolean isLoneEnd = status.isSolved() || status.isLost();
    if (player > 2
        || status.winners().size() > 1
        || (isLoneEnd && !(rules.hasChance() && rules.highestPlayer() == 1))) {
      throw new IllegalArgumentException(
          "use MonteCarlo, or Solver for a puzzle: alpha-beta needs a game that player 1 or 2 wins"
              + " or draws, but met the status: "
              + status);
    }
    if (isLoneEnd) {
      endsAlone = true;
      return status.isSolved() ? 1 : -1;
    }
    return player == 2 ? -1 : player;
  }

  /** Returns the value of a finished game that lies so many moves from the root. */
  double ofEnd(S end, Status status, int height) {
    if (!rules.isScored()) {
      return sideOf(status) * MinimaxScore.winIn(height);
    }
    List<Double> scores = rules.scores(end);
    if (scores.size() == 2 && !hasMetScores) {
      hasMetScores = true;
      evenScore = (scores.get(0) + scores.get(1)) / 2;
    }
    double own = scores.get(chooser - 1) - evenScore;
    return chooser == 1 ? own : -own;
  }

  /** Returns the end that a proved score stands for, in a game that has no scores of its own. */
  Status endOf(double score) {
    if (score == 0) {
      return Status.drawn();
    }
    if (endsAlone) {
      return score > 0 ? Status.solved() : Status.lost();
    }
    return Status.wonBy(score > 0 ? 1 : 2);
  }

  double ofUnfinished(S state) {
    double rating;
    try {
      rating = evaluation.applyAsInt(state);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("evaluation", state, thrown);
    }
    while (Math.abs(rating) >= winValue) {
      winValue *= 2;
      rescaled |= hasAveragedWins;
    }
    return rating;
  }

  /** Returns what a score counts for in the average over a roll. */
  double afterRoll(double score) {
    if (!MinimaxScore.isDecisive(score)) {
      return score;
    }
    hasAveragedWins = true;
    return Math.signum(score) * winValue;
  }

  /** Returns, once, whether a win's value has grown since it went into an average. */
  boolean takeRescaled() {
    boolean was = rescaled;
    hasAveragedWins &= !was;
    rescaled = false;
    return was;
  }

  /** Returns the chooser's score in the units that users see. */
  double reported(double score) {
    return MinimaxScore.isDecisive(score) ? score * Double.POSITIVE_INFINITY : score + evenScore;
  }
}
