package io.github.movewright.search.internal.mcts;

import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the samples so far show to be at stake, and so how one of them is weighed. A sample's value
 * counts most. Its haste, which favours a quick win and a slow loss, decides between moves of much
 * the same value, and keeps a player who cannot lose from going round in circles.
 */
final class Stakes {
  /** UCB1's constant, for results from -1 to 1. */
  private static final double EXPLORATION = 1.4;

  /** The most that haste can add to a value from -1 to 1, or take from it. */
  private static final double HASTE = 0.05;

  /** About how widely the haste of random games varies. */
  private static final double SPREAD_OF_HASTE = 0.3;

  /** The length of a game that has lost half of what haste can take from it. */
  private static final double HALFWAY = 20;

  private static final int LOG_BITS = 10;
  private static final double[] LOGS =
      IntStream.range(0, 1 << LOG_BITS).mapToDouble(n -> StrictMath.log(Math.max(n, 1))).toArray();

  private final TurnBasedRules<?, ?> rules;

  // For each player, from 0. A game with no scores has one entry, as all are weighed alike.
  private final double[] lowest;
  private final double[] highest;
  private boolean metRival;
  private boolean metWin;
  private boolean allBelowZero = true;

  Stakes(TurnBasedRules<?, ?> rules) {
    this.rules = rules;
    lowest = new double[rules.isScored() ? rules.highestPlayer() : 1];
    highest = new double[lowest.length];
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    Arrays.fill(highest, Double.NEGATIVE_INFINITY);
  }

  /** Notes a sample, and returns it with scores if it has none because it never ended. */
  Payoff noted(Payoff payoff) {
    if (rules.isScored() && payoff.values().isEmpty() && !payoff.end().isOver()) {
      return new Payoff(payoff.end(), scoresOfEndlessPlay(), payoff.moves());
    }
    for (int index = 0; index < lowest.length; index++) {
      double value = payoff.of(index + 1);
      lowest[index] = Math.min(lowest[index], value);
      highest[index] = Math.max(highest[index], value);
      allBelowZero &= value < 0;
      metWin |= value > 0;
    }
    metRival |= payoff.end().highestPlayer() > 1;
    return payoff;
  }

  /** Returns, from -1 to 1, what a sample's length adds to its value for a player. */
  double hasteOf(Payoff payoff, int player) {
    return -eagerness(payoff.of(player), player) * payoff.moves() / (payoff.moves() + HALFWAY);
  }

  /** Returns what a haste of 1 is worth in the units of a player's values. */
  double hasteWeight(int player) {
    return HASTE * unit(player);
  }

  /** Returns UCB1's bonus for a move that was tried once, in a node with so many visits. */
  double explorationBonus(int player, long visits) {
    // While all samples have one value, only their haste varies, and a bonus must not drown it.
    double scale = spread(player) > 0 ? unit(player) : HASTE * SPREAD_OF_HASTE;
    return EXPLORATION * Math.sqrt(log(visits)) * scale;
  }

  /** Returns whether one who plays alone has had no score above this one. */
  boolean isBestSoFar(double score) {
    return score >= highest[0];
  }

  /** Returns, from -1 to 1, how keen a player is to reach an end of this value soon. */
  private double eagerness(double value, int player) {
    if (!rules.isScored()) {
      // Whoever plays alone gains nothing by putting off a gamble.
      return isAlone() && metWin ? (value + 1) / 2 : value;
    }
    if (wantsAnEnd()) {
      return spread(player) > 0 ? (value - lowest[player - 1]) / spread(player) : 1;
    }
    double furthest = Math.max(Math.abs(lowest[player - 1]), Math.abs(highest[player - 1]));
    return furthest > 0 ? value / furthest : 0;
  }

  // Endless play scores 0, unless that would make it better than every way to end the game.
  private List<Double> scoresOfEndlessPlay() {
    return Arrays.stream(lowest).mapToObj(least -> wantsAnEnd() ? Math.min(least, 0) : 0).toList();
  }

  private boolean wantsAnEnd() {
    return isAlone() || allBelowZero;
  }

  private boolean isAlone() {
    return !metRival && rules.highestPlayer() == 1;
  }

  /** Scores come in any unit, so this grows with the spread of those that the player has had. */
  private double unit(int player) {
    return rules.isScored() && spread(player) > 0 ? spread(player) / 2 : 1;
  }

  private double spread(int player) {
    int index = rules.isScored() ? player - 1 : 0;
    return highest[index] - lowest[index];
  }

  // StrictMath gives the same choice on every machine but is slow, so its results are looked up.
  private static double log(long count) {
    int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(count) - LOG_BITS);
    return LOGS[(int) (count >>> shift)] + shift * LOGS[2];
  }
}
