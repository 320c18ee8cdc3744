package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;

/** The reasons that a query is impossible, in the same words from every search. */
public final class NoRoute {
  private NoRoute() {}

  static <T> Answer<T> blocked(String role, Cell cell) {
    return new Answer.Impossible<>("the " + role + " " + cell + " is blocked");
  }

  static <T> Answer<T> between(Cell start, Cell goal) {
    return new Answer.Impossible<>("no route leads from " + start + " to " + goal);
  }

  static <T> Answer<T> nextTo(Cell start, Cell target) {
    return new Answer.Impossible<>("no route leads from " + start + " to a cell next to " + target);
  }

  /** Says that a query was given no goal. */
  public static <T> Answer<T> noGoal() {
    return new Answer.Impossible<>("there is no goal");
  }

  static <T> Answer<T> illegalStep(Cell from, Cell to) {
    return new Answer.Impossible<>("the step from " + from + " to " + to + " is not legal");
  }

  static <T> Answer<T> noGoalFrom(Cell start) {
    return new Answer.Impossible<>("no goal can be reached from " + start);
  }
}
