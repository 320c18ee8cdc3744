package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.OptionalDouble;

/** A query of a Moving AI benchmark, with the published length of its shortest eight-way route. */
public final class Scenario {
  private final Cell start;
  private final Cell goal;
  private final double published;

  Scenario(Cell start, Cell goal, double published) {
    this.start = start;
    this.goal = goal;
    this.published = published;
  }

  /** Returns where the route starts. */
  public Cell start() {
    return start;
  }

  /** Returns where the route ends. */
  public Cell goal() {
    return goal;
  }

  /** Returns the published length, which is rounded, or nothing if the goal cannot be reached. */
  public OptionalDouble length() {
    return published == 0 && !start.equals(goal)
        ? OptionalDouble.empty()
        : OptionalDouble.of(published);
  }

  /**
   * Returns whether an answer is the published one: a route between these cells whose length is
   * within 0.006 plus a hundred-thousandth of it, or impossible where none is published.
   */
  public boolean accepts(Answer<Route> answer) {
    if (length().isEmpty()) {
      return answer.isImpossible();
    }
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
