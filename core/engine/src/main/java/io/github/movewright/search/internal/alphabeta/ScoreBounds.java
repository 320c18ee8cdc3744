package io.github.movewright.search.internal.alphabeta;

import org.jspecify.annotations.Nullable;

/**
 * Bounds on a state's score for its mover. Each has its own depth, since a proof of a draw needs
 * both and finds them at different times.
 */
class ScoreBounds<M> {
  /** The depth of a result that looking deeper cannot change. */
  static final int ANY_DEPTH = Integer.MAX_VALUE;

  double least;
  int leastDepth;
  double most;
  int mostDepth;
  int bestMove;
  @Nullable Variation<M> leastLine;
  @Nullable Variation<M> mostLine;

  void setLeast(double score, int depth, Variation<M> line, int move) {
    least = score;
    leastDepth = MinimaxScore.isWin(score) ? ANY_DEPTH : depth;
    leastLine = line;
    bestMove = move;
  }

  void setMost(double score, int depth, Variation<M> line) {
    most = score;
    mostDepth = MinimaxScore.isLoss(score) ? ANY_DEPTH : depth;
    mostLine = line;
  }
}
