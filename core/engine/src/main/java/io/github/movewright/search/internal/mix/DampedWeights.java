package io.github.movewright.search.internal.mix;

/**
 * Plays each move with a weight that grows exponentially with its regrets, of which the recent ones
 * count ten times as much as the old.
 *
 * <p>Where player 1 tries to outguess 2, 2 to outguess 3, and 3 to outguess 1, players who weigh
 * all regrets alike swing ever further round the equilibrium. A quick answer to recent regrets
 * damps the swing. The old ones still add up until each move that is played does equally well.
 */
public final class DampedWeights extends Mix {
  private static final double STEP = 4;
  private static final double SHARE_OF_OLD = 0.1;

  private final double[] recent;
  private final double[] all;
  private final boolean isSampled;

  // Regrets are squared as shares of the largest so far, as the square of a score may not fit.
  private double largest = Double.MIN_NORMAL;
  private double squares;
  private long round;

  /**
   * Begins with equal odds.
   *
   * @param isSampled whether the regrets come from samples, whose noise takes many to cancel out
   */
  public DampedWeights(int moves, boolean isSampled) {
    super(moves);
    this.isSampled = isSampled;
    recent = new double[moves];
    all = new double[moves];
  }

  @Override
  void turnIntoWeights(double[] regrets) {
    round++;
    double kept = 1 - (isSampled ? 0.5 / Math.sqrt((double) round) : 0.5);
    double highest = Double.NEGATIVE_INFINITY;
    for (int move = 0; move < regrets.length; move++) {
      addSquare(regrets[move], oddsOf(move));
      recent[move] = kept * recent[move] + regrets[move];
      all[move] += regrets[move];
      regrets[move] = (1 - SHARE_OF_OLD) * recent[move] + SHARE_OF_OLD * all[move];
      highest = Math.max(highest, regrets[move]);
    }
    // Scores come in any unit, so the step shrinks as the regrets so far grow.
    double step = squares > 0 ? STEP / Math.sqrt(squares) : 0;
    for (int move = 0; move < regrets.length; move++) {
      regrets[move] = roughExp(step * ((regrets[move] - highest) / largest));
    }
  }

  private void addSquare(double regret, double odds) {
    double size = Math.abs(regret);
    if (size > largest) {
      squares *= (largest / size) * (largest / size);
      largest = size;
    }
    squares += odds * (size / largest) * (size / largest);
  }

  // Math.exp may differ between machines. This is (1 - x/16) to the power of -16, for x up to 0.
  private static double roughExp(double x) {
    double power = 1 / (1 - x / 16);
    for (int squarings = 0; squarings < 4; squarings++) {
      power *= power;
    }
    return power;
  }
}
