package io.github.movewright.search.internal.mix;

/**
 * Plays each move in proportion to how much better it would have done so far (predictive regret
 * matching+). Where one's gain is the other's loss, that is sure to approach an equilibrium.
 */
public final class RegretMatching extends Mix {
  private final double[] regretsSoFar;
  private int round;

  /** Begins with equal odds. */
  public RegretMatching(int moves) {
    super(moves);
    regretsSoFar = new double[moves];
  }

  // Later rounds count for more, and the newest regrets twice, as a guess at the next.
  @Override
  void turnIntoWeights(double[] regrets) {
    round++;
    for (int move = 0; move < regrets.length; move++) {
      regretsSoFar[move] = Math.max(regretsSoFar[move] + round * regrets[move], 0);
      regrets[move] = Math.max(regretsSoFar[move] + round * regrets[move], 0);
    }
  }
}
