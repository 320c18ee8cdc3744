package io.github.movewright.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way from a start to a goal.
 *
 * @param states the start, and then the state after each move
 * @param moves the moves in order; none if the start is already solved
 * @param cost the total of the costs given to the search, or else the game's own, or else 1 a move
 * @param progress how much work it took to find this solution; equality ignores it
 * @param <S> a state
 * @param <M> a move
 */
public record Solution<S, M>(List<S> states, List<M> moves, long cost, Progress progress) {
  /** Copies the lists. */
  public Solution {
    states = List.copyOf(states);
    moves = List.copyOf(moves);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution<?, ?> that
        && cost == that.cost
        && moves.equals(that.moves)
        && states.equals(that.states);
  }

  @Override
  public int hashCode() {
    return moves.hashCode();
  }

  @Override
  public String toString() {
    return moves.toString();
  }
}
