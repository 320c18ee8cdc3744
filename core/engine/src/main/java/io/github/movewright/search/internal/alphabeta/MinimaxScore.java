package io.github.movewright.search.internal.alphabeta;

/**
 * Scores in an alpha-beta search. Forced wins lie far above all evaluations and game scores, less
 * one step for each move that they take. Both constants are powers of two, so that sum is exact.
 */
final class MinimaxScore {
  static final double WIN = 0x1p1000;

  private static final double STEP = 0x1p960;

  private MinimaxScore() {}

  static double winIn(long moves) {
    return WIN - moves * STEP;
  }

  static boolean isWin(double score) {
    return score > WIN / 2;
  }

  static boolean isLoss(double score) {
    return isWin(-score);
  }

  static boolean isDecisive(double score) {
    return isWin(Math.abs(score));
  }

  static long movesToEnd(double decisive) {
    return (long) ((WIN - Math.abs(decisive)) / STEP);
  }

  /** Returns a score as seen from so many moves earlier. */
  static double delayed(double score, int moves) {
    return isDecisive(score) ? score - Math.signum(score) * moves * STEP : score;
  }
}
