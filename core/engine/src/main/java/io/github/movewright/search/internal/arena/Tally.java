package io.github.movewright.search.internal.arena;

import io.github.movewright.game.Status;
import io.github.movewright.search.Standing;
import java.util.ArrayList;
import java.util.List;

/** One entrant's results so far. */
public final class Tally {
  private final int seats;

  /** The games of one deal share their luck, so only their mean is an independent sample. */
  private final List<Double> meanOfEachDeal = new ArrayList<>();

  private double scoreInDeal;
  private int games;
  private int wins;
  private int draws;

  /** Starts the count for an arena in which each deal is played from so many seats. */
  public Tally(int seats) {
    this.seats = seats;
  }

  /** Counts a game in which the entrant was this player. */
  public void add(ArenaGame<?, ?> game, int player) {
    Status end = game.status();
    games++;
    wins += end.isWinFor(player) ? 1 : 0;
    draws += end.isDrawn() || !end.isOver() ? 1 : 0;
    if (game.isScored()) {
      scoreInDeal += game.scoreOf(player);
      if (games % seats == 0) {
        meanOfEachDeal.add(scoreInDeal / seats);
        scoreInDeal = 0;
      }
    }
  }

  /** Returns the results, with the mean score, or the share of games where they have no scores. */
  public Standing standing(String name) {
    ConfidenceInterval score =
        meanOfEachDeal.isEmpty()
            ? ConfidenceInterval.ofShare(wins + draws / 2.0, games)
            : ConfidenceInterval.ofMean(
                meanOfEachDeal.stream().mapToDouble(mean -> mean).toArray());
    return new Standing(
        name, wins, draws, games - wins - draws, score.mean(), score.low(), score.high());
  }
}
