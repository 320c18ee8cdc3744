package io.github.movewright.search;

import io.github.movewright.search.internal.arena.ConfidenceInterval;
import io.github.movewright.search.internal.arena.Tally;
import java.util.Locale;

/** How one entrant did in an {@link Arena}. Immutable. */
public final class Standing {
  private final String name;
  private final int wins;
  private final int draws;
  private final int losses;
  private final ConfidenceInterval score;

  Standing(String name, Tally tally) {
    this.name = name;
    this.wins = tally.wins();
    this.draws = tally.draws();
    this.losses = tally.losses();
    this.score = tally.score();
  }

  /** Returns the name under which it was entered. */
  public String name() {
    return name;
  }

  /** Returns the number of games that it won or solved. */
  public int wins() {
    return wins;
  }

  /** Returns the number of games that were drawn. */
  public int draws() {
    return draws;
  }

  /** Returns the number of all its other games. */
  public int losses() {
    return losses;
  }

  /**
   * Returns its mean score in a game that has scores. In any other it is its share of the games,
   * from 0 to 1, where a draw counts as half a win.
   */
  public double score() {
    return score.mean();
  }

  /**
   * Returns the lower end of the score's 95% confidence interval: Wilson's for a share, and
   * Student's for a mean.
   */
  public double scoreLow() {
    return score.low();
  }

  /** Returns the upper end of the score's 95% confidence interval. */
  public double scoreHigh() {
    return score.high();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s: %,.3f (%,.3f to %,.3f); won %,d, drew %,d, lost %,d",
        name,
        score(),
        scoreLow(),
        scoreHigh(),
        wins,
        draws,
        losses);
  }
}
