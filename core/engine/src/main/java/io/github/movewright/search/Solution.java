package io.github.movewright.search;

import io.github.movewright.search.internal.solve.SolutionPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way from a start to a goal.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Solution<S, M> {
  private final SolutionPath<S, M> path;
  private final Progress progress;

  Solution(SolutionPath<S, M> path, Progress progress) {
    this.progress = progress;
    this.path = path;
  }

  /** Returns the moves in order; none if the start is already solved. */
  public List<M> moves() {
    return path.moves();
  }

  /** Returns the start and then the state after each move. */
  public List<S> states() {
    return path.states();
  }

  /**
   * Returns the total of the costs given to the search, or else the game's own, or else 1 a move.
   */
  public long cost() {
    return path.cost();
  }

  /** Returns how much work it took to find this solution. Equality ignores it. */
  public Progress progress() {
    return progress;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution<?, ?> that && path.equals(that.path);
  }

  @Override
  public int hashCode() {
    return moves().hashCode();
  }

  @Override
  public String toString() {
    return moves().toString();
  }
}
