package io.github.movewright.search;

import java.util.List;
import java.util.Locale;

/**
 * One of the moves that an opponent weighed for a {@link Choice}.
 *
 * @param line this move and the replies that are expected, as far as the search saw them and until
 *     a roll or something hidden decides how play goes on
 * @param value how good it seems, in the units of {@link Choice#value}
 * @param isUpperBound whether the move may be worse than its value. Alpha-beta drops a move once it
 *     is known to be no better than another, unless it has {@link AlphaBeta#withEveryMoveRated}.
 * @param states how many states the search spent on it
 * @param <M> a move
 */
public record Candidate<M>(List<M> line, double value, boolean isUpperBound, long states) {
  /** Copies the line, and refuses one that has no move. */
  public Candidate {
    line = List.copyOf(line);
    if (line.isEmpty()) {
      throw new IllegalArgumentException("a candidate's line must begin with its move");
    }
  }

  /** Returns the move. */
  public M move() {
    return line.get(0);
  }

  @Override
  public String toString() {
    String worth = String.format(Locale.ROOT, "%.2f", value());
    if (Double.isInfinite(value())) {
      worth = value() > 0 ? "a win" : "a loss";
    }
    String effort = String.format(Locale.ROOT, "%,d state%s", states(), states() == 1 ? "" : "s");
    return move() + ": " + (isUpperBound() ? "at most " : "") + worth + " (" + effort + ")";
  }
}
