package io.github.movewright.search.internal.alphabeta;

/**
 * Scores in an alpha-beta search. An evaluation is any {@code int}; wins lie far above them all,
 * less one for each move that they take.
 */
final class MinimaxScore {
  static final long WIN = 1L << 40;

  private MinimaxScore() {}

  static long winIn(long moves) {
    return WIN - moves;
  }

  static boolean isWin(long score) {
    return score > WIN / 2;
  }

  static boolean isLoss(long score) {
    return isWin(-score);
  }

  static boolean isDecisive(long score) {
    return isWin(Math.abs(score));
  }

  static long movesToEnd(long decisive) {
    return WIN - Math.abs(decisive);
  }

  /** Returns a score as seen from so many moves earlier. */
  static long delayed(long score, int moves) {
    return isDecisive(score) ? score - (long) Long.signum(score) * moves : score;
  }
}
