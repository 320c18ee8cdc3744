package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.search.Candidate;
import org.jspecify.annotations.Nullable;

/** One of the moves to choose from, with what the last round that finished it found. */
final class RootMove<M> {
  private Variation<M> line;
  private long states;
  private boolean rated;
  private double score;
  private boolean upperBound;
  private boolean guessed = true;
  private boolean loses;

  RootMove(M move) {
    line = new Variation<>(move, null);
  }

  void addEffort(long more) {
    states += more;
  }

  void rate(double value, boolean isBound, boolean isGuess, @Nullable Variation<M> replies) {
    rated = true;
    score = value;
    upperBound = isBound && !MinimaxScore.isLoss(value);
    guessed = isGuess && !MinimaxScore.isDecisive(value);
    loses |= MinimaxScore.isLoss(value);
    line = new Variation<>(line.move(), replies);
  }

  /** Replaces a guess with a draw, once it is known that play can go on for ever. */
  void rateAsEndless() {
    if (guessed) {
      score = 0;
    }
  }

  boolean isRated() {
    return rated;
  }

  /** Returns whether looking deeper could change its value. */
  boolean isGuessed() {
    return guessed;
  }

  boolean loses() {
    return loses;
  }

  Candidate<M> asChosen(double value) {
    return new Candidate<>(line.toList(), value, false, states);
  }

  Candidate<M> asRejected(LeafValues<?> values) {
    return new Candidate<>(line.toList(), values.reported(score), upperBound, states);
  }
}
