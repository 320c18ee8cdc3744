package io.github.movewright.puzzles.tetromino;

/** What a player has achieved so far. */
record Scoring(int firstLevel, int lines, long score) {
  private static final int LINES_PER_LEVEL = 10;
  private static final int[] POINTS = {0, 100, 300, 500, 800};

  int level() {
    return firstLevel + lines / LINES_PER_LEVEL;
  }

  /** Counts the lines of one piece, at the level at which it fell. */
  Scoring plus(int erased) {
    return new Scoring(firstLevel, lines + erased, score + (long) POINTS[erased] * level());
  }
}
