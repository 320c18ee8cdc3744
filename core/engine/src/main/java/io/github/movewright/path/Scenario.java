package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.OptionalDouble;

/**
 * A query of a Moving AI benchmark.
 *
 * @param start where the route starts
 * @param goal where it ends
 * @param length the published length of a shortest eight-way route, which is rounded, or nothing if
 *     the goal cannot be reached
 */
public record Scenario(Cell start, Cell goal, OptionalDouble length) {
  /**
   * Returns whether an answer is the published one: a route between these cells whose length is
   * within 0.006 plus a hundred-thousandth of it, or impossible where none is published.
   */
  public boolean accepts(Answer<Route> answer) {
    if (length.isEmpty()) {
      return answer.isImpossible();
    }
    double published = length.getAsDouble();
    return answer
        .found()
        .filter(route -> route.cells().get(0).equals(start) && route.end().equals(goal))
        .filter(route -> Math.abs(route.length() - published) <= 0.006 + 1e-5 * published)
        .isPresent();
  }

  @Override
  public String toString() {
    return start + " to " + goal;
  }
}
