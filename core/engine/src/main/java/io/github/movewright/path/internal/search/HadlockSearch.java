package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.util.Arrays;

/**
 * Four-way A* with no priority queue, for scattered walls where all cells cost 1 (Hadlock's
 * algorithm). A step either nears the goal or adds 2 to the route, so the search visits, depth
 * first, all that it can reach with no detour, then all that it can reach with one, and so on.
 */
final class HadlockSearch {
  private final CellIndex index;
  private final VisitMarks marks;
  private int[] stack = new int[256];
  private int visited;

  HadlockSearch(FlatMap map) {
    index = map.index;
    marks = map.marks;
  }

  Answer<Route> between(Cell start, Cell goal, QueryBudget budget) {
    visited = marks.visit(index.checked(start), Ways.UP, 0);
    Answer<Route> answer = search(start, goal, budget);
    marks.wipe(visited);
    return answer;
  }

  private Answer<Route> search(Cell start, Cell goal, QueryBudget budget) {
    int end = index.checked(goal);
    int steps = Math.abs(goal.x() - start.x()) + Math.abs(goal.y() - start.y());
    for (int round = 0; round < visited; steps += 2) {
      if (!budget.descendTo(steps) || !approach(round, goal, budget)) {
        return budget.stopped();
      }
      if (!marks.isFresh(end)) {
        return new Answer.Found<>(Routes.straight(marks.pointsTo(end, steps)));
      }
      int nextRound = visited;
      stepAside(round);
      round = nextRound;
    }
    return NoRoute.between(start, goal);
  }

  /** Follows every step that nears the goal, from the cells that begin a round. */
  private boolean approach(int round, Cell goal, QueryBudget budget) {
    int end = index.checked(goal);
    int length = visited;
    int height = length - round;
    int tallest = height + index.width + index.height;
    if (stack.length < tallest) {
      stack = Arrays.copyOf(stack, 2 * tallest);
    }
    int[] pending = stack;
    for (int place = 0; place < height; place++) {
      pending[place] = marks.visited(length - 1 - place);
    }
    boolean allowed = true;
    while (height > 0 && marks.isFresh(end) && (allowed = budget.spend())) {
      int cell = pending[--height];
      int dx = Integer.signum(goal.x() - index.x(cell));
      int dy = Integer.signum(goal.y() - index.y(cell));
      int beside = cell + dx;
      int beyond = cell + dy * index.stride;
      int afterOne = marks.visit(beside, 2 - dx, length);
      int afterBoth = marks.visit(beyond, 1 + dy, afterOne);
      pending[height] = beside;
      pending[height + afterOne - length] = beyond;
      height += afterBoth - length;
      length = afterBoth;
    }
    visited = length;
    return allowed;
  }

  /** Takes every step that a finished round has left, all of which lead away from the goal. */
  private void stepAside(int round) {
    int roundEnd = visited;
    int length = visited;
    for (int position = round; position < roundEnd; position++) {
      length = marks.visitAround(marks.visited(position), length);
    }
    visited = length;
  }
}
