package io.github.movewright.search.internal.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongBiFunction;

/**
 * A way from the start to a goal.
 *
 * @param states the start, and then the state after each move
 * @param moves the moves in order
 * @param cost the total of their costs
 * @param <S> a state
 * @param <M> a move
 */
public record SolutionPath<S, M>(List<S> states, List<M> moves, long cost) {
  static <S, M> SolutionPath<S, M> along(
      S start, List<Transition<S, M>> transitions, ToLongBiFunction<S, M> cost) {
    List<S> states = new ArrayList<>(transitions.size() + 1);
    List<M> moves = new ArrayList<>(transitions.size());
    states.add(start);
    long total = 0;
    for (Transition<S, M> transition : transitions) {
      total += cost.applyAsLong(states.get(moves.size()), transition.move());
      if (total < 0) {
        throw new ArithmeticException("the cost of the solution does not fit a long");
      }
      moves.add(transition.move());
      states.add(transition.next());
    }
    return new SolutionPath<>(
        Collections.unmodifiableList(states), Collections.unmodifiableList(moves), total);
  }
}
