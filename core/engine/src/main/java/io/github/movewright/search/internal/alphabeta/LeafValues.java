package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Status;
import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Puts wins, final scores and evaluations on one scale, which is for player 1. All other players
 * count as one side against the chooser, so a win that it finds is certain.
 */
final class LeafValues<S> {
  private static final double ROUNDING = 1e-9;

  private final TurnBasedRules<S, ?> rules;
  private final @Nullable ToIntFunction<? super S> evaluation;
  private final int chooser;
  private final int choosersSide;
  private final boolean takesAnyGame;

  private boolean endsAlone;
  private boolean bothCanGain;

  // What an unfinished game is worth to the chooser where there is no evaluation. It is a draw,
  // unless that would make going round in circles better than every way to end the game.
  private double unfinished;
  private boolean endlessCanPay;

  // Two scores may add up to any constant, such as the squares of a board. Half of it is a draw.
  private boolean hasMetScores;
  private double evenScore;

  // Were a win worth its forced value in an average, the slightest hope of one would outweigh every
  // rating. There it is worth the first power of two above all the ratings that were met.
  private double winValue = 1;
  private boolean hasAveragedWins;
  private boolean rescaled;

  LeafValues(
      TurnBasedRules<S, ?> rules,
      @Nullable ToIntFunction<? super S> evaluation,
      int chooser,
      boolean takesAnyGame) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.chooser = chooser;
    this.choosersSide = chooser == 1 ? 1 : -1;
    this.takesAnyGame = takesAnyGame;
  }

  /** Returns values that know what these know, for another thread's rules. */
  LeafValues<S> copy(TurnBasedRules<S, ?> own) {
    LeafValues<S> copy = new LeafValues<>(own, evaluation, chooser, takesAnyGame);
    copy.endsAlone = endsAlone;
    copy.bothCanGain = bothCanGain;
    copy.unfinished = unfinished;
    copy.endlessCanPay = endlessCanPay;
    copy.hasMetScores = hasMetScores;
    copy.evenScore = evenScore;
    copy.winValue = winValue;
    copy.hasAveragedWins = hasAveragedWins;
    copy.rescaled = rescaled;
    return copy;
  }

  /** Returns whether both know the same, as far as it bears on a value or a proof. */
  boolean knowsTheSameAs(LeafValues<S> other) {
    return endsAlone == other.endsAlone
        && bothCanGain == other.bothCanGain
        && hasMetScores == other.hasMetScores
        && hasAveragedWins == other.hasAveragedWins
        && rescaled == other.rescaled
        && rules.highestPlayer() == other.rules.highestPlayer()
        && rules.hasChance() == other.rules.hasChance();
  }

  /** Returns 1 if the side of player 1 is to move, and -1 if the other is. */
  int sideOf(Status status) {
    int mover = status.turn().orElseThrow();
    if (mover > 2 || (mover == 2 && endsAlone)) {
      refuse(mover > 2 ? status : Status.solved());
    }
    return mover == chooser ? choosersSide : -choosersSide;
  }

  /** Returns the value of a finished game that lies so many moves from the root. */
  double ofEnd(Reached<S> end, int height) {
    if (rules.isScored()) {
      return choosersSide * ofScores(end.scores());
    }
    Status status = end.status();
    if (status.isDrawn()) {
      return 0;
    }
    if (status.winners().size() != 1 || status.highestPlayer() > 2) {
      noteOddEnd(status);
    }
    return (status.isWinFor(chooser) ? choosersSide : -choosersSide) * MinimaxScore.winIn(height);
  }

  /** Returns whether every end that was met is as good for one side as it is bad for the other. */
  boolean areOpposed() {
    return !bothCanGain && (rules.highestPlayer() == 1 || !rules.isScored());
  }

  /** Returns whether it has met a shared win, or two ends whose scores add up differently. */
  boolean bothCanGain() {
    return bothCanGain;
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
    if (evaluation == null) {
      return choosersSide * unfinished + 0.0; // never a negative zero
    }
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

  private double ofScores(List<Double> scores) {
    if (scores.size() == 2) {
      double mean = (scores.get(0) + scores.get(1)) / 2;
      evenScore = hasMetScores ? evenScore : mean;
      hasMetScores = true;
      double size = Math.abs(scores.get(0)) + Math.abs(scores.get(1)) + Math.abs(evenScore);
      bothCanGain |= Math.abs(mean - evenScore) > ROUNDING * size;
    }
    double own = scores.get(chooser - 1) - evenScore;
    endlessCanPay |= scores.size() == 2 && Math.max(scores.get(0), scores.get(1)) >= 0;
    if (endlessCanPay) {
      rateUnfinishedAs(0);
    } else if (own <= unfinished) {
      rateUnfinishedAs(2 * own - 1);
    }
    return own;
  }

  private void noteOddEnd(Status status) {
    boolean isLoneEnd = status.winners().isEmpty();
    if (status.highestPlayer() > 2 || (isLoneEnd && rules.highestPlayer() > 1)) {
      refuse(status);
    }
    endsAlone |= isLoneEnd;
    bothCanGain |= !isLoneEnd || rules.highestPlayer() > 1;
    // Whoever plays alone does better to gamble than never to finish.
    if (isLoneEnd && rules.hasChance() && rules.highestPlayer() == 1) {
      rateUnfinishedAs(-winValue);
    }
  }

  private void rateUnfinishedAs(double value) {
    if (evaluation == null && value != unfinished) {
      unfinished = value;
      rescaled = true;
    }
  }

  private void refuse(Status status) {
    if (!takesAnyGame) {
      throw new IllegalArgumentException(
          "use MonteCarlo: alpha-beta needs one player, or two who play against each other, but"
              + " met the status: "
              + status);
    }
  }

  /** Returns what a score counts for in the average over a roll. */
  double afterRoll(double score) {
    if (!MinimaxScore.isDecisive(score)) {
      return score;
    }
    hasAveragedWins = true;
    return Math.signum(score) * winValue;
  }

  /** Returns, once, whether a value has changed on which earlier results may rest. */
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
