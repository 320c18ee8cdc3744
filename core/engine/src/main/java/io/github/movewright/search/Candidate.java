package io.github.movewright.search;

import io.github.movewright.search.internal.RatedMove;
import java.util.List;
import java.util.Locale;

/**
 * One of the moves that an opponent weighed for a {@link Choice}. Immutable.
 *
 * @param <M> a move
 */
public final class Candidate<M> {
  private final List<M> line;
  private final RatedMove<M> rated;

  Candidate(RatedMove<M> rated) {
    this.line = List.copyOf(rated.line());
    this.rated = rated;
  }

  /** Returns the move. */
  public M move() {
    return line.get(0);
  }

  /** Returns how good it seems, in the units of {@link Choice#value}. */
  public double value() {
    return rated.value();
  }

  /**
   * Returns whether the move may be worse than its value. Alpha-beta drops a move once it is known
   * to be no better than another, unless it has {@link AlphaBeta#withEveryMoveRated}.
   */
  public boolean isUpperBound() {
    return rated.isUpperBound();
  }

  /** Returns how many states the search spent on it. */
  public long states() {
    return rated.states();
  }

  /**
   * Returns this move and the replies that are expected, as far as the search saw them and until a
   * roll or something hidden decides how play goes on.
   */
  public List<M> line() {
    return line;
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
