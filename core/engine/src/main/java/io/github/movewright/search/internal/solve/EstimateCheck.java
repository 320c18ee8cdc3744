package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.Solution;
import java.util.HashMap;
import java.util.Map;

/**
 * Holds an estimate against a solution that it has guided a search to. One that exceeds what the
 * rest of the way costs is too high, and may have hidden a cheaper way.
 */
final class EstimateCheck {
  private EstimateCheck() {}

  /**
   * Throws if the estimate of a node on the way is too high.
   *
   * @param mayHaveShortCuts whether the search could have passed over a move between two of the
   *     nodes, as iterative deepening does once its bound is too high
   */
  static <S, M> void require(
      StateSpace<S, M> space, int[] chain, Solution<S, M> way, boolean mayHaveShortCuts) {
    SearchProblem<S, M> problem = space.problem;
    if (problem.heuristic.isNone()) {
      return;
    }
    long[] rest = new long[chain.length];
    Map<Integer, Long> restOfNode = new HashMap<>();
    for (int index = chain.length - 1; index >= 0; index--) {
      int at = index;
      S state = way.states().get(at);
      if (at < way.moves().size()) {
        rest[at] = rest[at + 1] + problem.costs.applyAsLong(state, way.moves().get(at));
      }
      if (mayHaveShortCuts && rest[at] > 0) {
        problem.rules.successors(
            state,
            space.budget::proceed,
            (move, next) -> {
              Long onward = restOfNode.get(space.find(next));
              if (onward != null) {
                long cost = MoveCosts.sum(onward, problem.costs.applyAsLong(state, move));
                rest[at] = Math.min(rest[at], cost);
              }
              return space.budget.proceed();
            });
      }
      if (mayHaveShortCuts) {
        restOfNode.put(chain[at], rest[at]);
      }
      long estimate = space.estimate(chain[at]);
      if (estimate > rest[at]) {
        throw new IllegalStateException(
            "the estimate is too high: it is "
                + estimate
                + " for "
                + DeepValues.text(state)
                + ", from where a goal can be reached at a cost of "
                + rest[at]
                + ". Lower it, or ask for any() solution, which need not be the cheapest.");
      }
    }
  }
}
