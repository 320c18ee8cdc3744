package io.github.movewright.search.internal.alphabeta;

import java.util.List;

/**
 * A state whose moves alpha-beta is trying, with scores for its mover. The move that was best last
 * time comes first. Each other is first only asked whether it is better, which is cheap, and is
 * searched in full if it is.
 */
final class Ply<S, M> {
  final S state;
  final int side;
  final int depth;

  private final List<M> moves;
  private final TranspositionTable.ScoreBounds known;
  private final int favourite;
  private final long alpha;
  private final long beta;
  private int tried;
  private boolean scouting;
  private long best = -MinimaxScore.WIN;
  private int bestMove;
  private long latest;
  private boolean guessed;

  Ply(
      S state,
      int side,
      List<M> moves,
      TranspositionTable.ScoreBounds known,
      int depth,
      long alpha,
      long beta) {
    this.state = state;
    this.side = side;
    this.moves = moves;
    this.known = known;
    this.favourite = known.bestMove < moves.size() ? known.bestMove : 0;
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
  }

  M move() {
    return moves.get(moveIndex());
  }

  int moveIndex() {
    if (tried == 0) {
      return favourite;
    }
    return tried <= favourite ? tried - 1 : tried;
  }

  /** Returns the score that the current move has to beat. */
  long floor() {
    return Math.max(alpha, best);
  }

  /** Returns the score from which the exact worth of the current move is of no interest. */
  long ceiling() {
    return scouting ? floor() + 1 : beta;
  }

  /** Takes the current move's score for player 1, and returns whether this ply is done. */
  boolean take(long scoreForFirst, boolean isGuess) {
    latest = side * scoreForFirst;
    if (scouting && latest > floor() && latest < beta) {
      scouting = false;
      return false;
    }
    // A move that cuts the search off is the whole reason for the result.
    guessed = isGuess || (guessed && latest < beta);
    if (latest > best) {
      best = latest;
      bestMove = moveIndex();
    }
    tried++;
    scouting = depth > 1;
    return isDone();
  }

  boolean isDone() {
    return best >= beta || tried == moves.size();
  }

  int tried() {
    return tried;
  }

  /** Returns the most that the move tried last is worth, unless it cut the search off. */
  long latest() {
    return latest;
  }

  long best() {
    return best;
  }

  int bestMove() {
    return bestMove;
  }

  /** Returns whether the result rests on an evaluation, and so may change with depth. */
  boolean isGuessed() {
    return guessed;
  }

  /** Writes the result of a ply that lies so many moves from the root into the table. */
  void remember(int height) {
    long score = MinimaxScore.delayed(best, -height);
    int sureTo = guessed ? depth : TranspositionTable.ANY_DEPTH;
    if (best > alpha) {
      known.least = score;
      known.leastDepth = MinimaxScore.isWin(score) ? TranspositionTable.ANY_DEPTH : sureTo;
      known.bestMove = bestMove;
    }
    if (best < beta) {
      known.most = score;
      known.mostDepth = MinimaxScore.isLoss(score) ? TranspositionTable.ANY_DEPTH : sureTo;
    }
  }
}
