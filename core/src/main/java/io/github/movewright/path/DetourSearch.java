package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.Arrays;

/**
 * Four-way A* with no priority queue, for scattered walls where all cells cost 1 (Hadlock's
 * algorithm). A step either nears the goal or adds 2 to the route, so the search visits, depth
 * first, all that it can reach with no detour, then all that it can reach with one, and so on.
 */
final class DetourSearch {
  private final Layout layout;
  private final Marks marks;
  private int[] stack = new int[256];
  private int visited;

  DetourSearch(Board board) {
    layout = board.layout;
    marks = board.marks;
  }

  Answer<Route> between(Cell start, Cell goal, Meter meter) {
    visited = marks.visit(layout.checkedIndex(start), Ways.UP, 0);
    Answer<Route> answer = search(start, goal, meter);
    marks.wipe(visited);
    return answer;
  }

  private Answer<Route> search(Cell start, Cell goal, Meter meter) {
    int end = layout.checkedIndex(goal);
    int steps = Math.abs(goal.x() - start.x()) + Math.abs(goal.y() - start.y());
    for (int round = 0; round < visited; steps += 2) {
      if (!meter.descendTo(steps) || !approach(round, goal, meter)) {
        return meter.stopped();
      }
      if (!marks.isFresh(end)) {
        return new Answer.Found<>(Route.straight(marks.pointsTo(end, steps)));
      }
      int nextRound = visited;
      stepAside(round);
      round = nextRound;
    }
    return NoRoute.between(start, goal);
  }

  /** Follows every step that nears the goal, from the cells that begin a round. */
  private boolean approach(int round, Cell goal, Meter meter) {
    int end = layout.checkedIndex(goal);
    int length = visited;
    int height = length - round;
    int tallest = height + layout.width + layout.height;
    if (stack.length < tallest) {
      stack = Arrays.copyOf(stack, 2 * tallest);
    }
    int[] pending = stack;
    for (int place = 0; place < height; place++) {
      pending[place] = marks.visited(length - 1 - place);
    }
    boolean allowed = true;
    while (height > 0 && marks.isFresh(end) && (allowed = meter.spend())) {
      int cell = pending[--height];
      int dx = Integer.signum(goal.x() - layout.x(cell));
      int dy = Integer.signum(goal.y() - layout.y(cell));
      int beside = cell + dx;
      int beyond = cell + dy * layout.stride;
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
