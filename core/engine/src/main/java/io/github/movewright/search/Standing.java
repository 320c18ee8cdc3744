package io.github.movewright.search;

import java.util.Locale;

/**
 * How one entrant, or one seat, did in an {@link Arena}.
 *
 * @param name the name under which it was entered
 * @param wins the number of games that it won, alone or with others, or solved
 * @param draws the number of games that were drawn
 * @param losses the number of all its other games
 * @param score its mean score in a game that has scores. In any other it is its share of the games,
 *     from 0 to 1, where a draw counts as half a win.
 * @param scoreLow the lower end of the score's 95% confidence interval: Wilson's for a share, and
 *     Student's for a mean
 * @param scoreHigh the upper end of that interval
 */
public record Standing(
    String name, int wins, int draws, int losses, double score, double scoreLow, double scoreHigh) {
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
