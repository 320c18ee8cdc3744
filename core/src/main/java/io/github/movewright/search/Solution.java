package io.github.movewright.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A way from a start to a goal.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Solution<S, M> {
  private final List<S> states;
  private final List<M> moves;
  private final long cost;

  private Solution(List<S> states, List<M> moves, long cost) {
    this.states = Collections.unmodifiableList(states);
    this.moves = Collections.unmodifiableList(moves);
    this.cost = cost;
  }

  static <S, M> Solution<S, M> along(S start, List<Hop<S, M>> hops, ToLongBiFunction<S, M> cost) {
    List<S> states = new ArrayList<>(hops.size() + 1);
    List<M> moves = new ArrayList<>(hops.size());
    states.add(start);
    long total = 0;
    for (Hop<S, M> hop : hops) {
      total += cost.applyAsLong(states.get(moves.size()), hop.move());
      if (total < 0) {
        throw new ArithmeticException("the cost of the solution does not fit a long");
      }
      moves.add(hop.move());
      states.add(hop.next());
    }
    return new Solution<>(states, moves, total);
  }

  /** Returns the moves in order; none if the start is already solved. */
  public List<M> moves() {
    return moves;
  }

  /** Returns the start and then the state after each move. */
  public List<S> states() {
    return states;
  }

  /**
   * Returns the total of the costs given to the search, or else the game's own, or else 1 a move.
   */
  public long cost() {
    return cost;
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
