package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import java.util.Arrays;

/** One breadth-first search on a {@link Plane}. */
final class PlaneSearch {
  private static final int LONGEST_QUEUE = 1 << 30;

  private final CellTest open;
  private final CellTest goal;
  private final Budget budget;
  private final TileSet seen = new TileSet();
  private long[] queue = new long[128];
  private int[] parents = new int[128];
  private int size;

  PlaneSearch(CellTest open, CellTest goal, Budget budget) {
    this.open = open;
    this.goal = goal;
    this.budget = budget;
  }

  Answer<Route> from(Cell start) {
    if (!Rules.isOpen(open, start.x(), start.y())) {
      return NoRoute.blocked("start", start);
    }
    if (!budget.spend()) {
      return budget.stopped();
    }
    seen.add(start.x(), start.y());
    queue[size++] = Point.of(start);
    return Rules.isGoal(goal, start.x(), start.y()) ? routeToLast(0) : spread();
  }

  private Answer<Route> spread() {
    int depth = 0;
    int levelEnd = 0;
    for (int head = 0; head < size; head++) {
      if (head == levelEnd) {
        levelEnd = size;
        depth++;
      }
      if (!makeRoom()) {
        return budget.stopped();
      }
      for (int way = 0; way < Ways.STRAIGHT; way++) {
        long column = (long) Point.x(queue[head]) + Ways.dx(way);
        long row = (long) Point.y(queue[head]) + Ways.dy(way);
        int x = (int) column;
        int y = (int) row;
        if (x != column || y != row || !seen.add(x, y) || !Rules.isOpen(open, x, y)) {
          continue;
        }
        if (!budget.descendTo(depth) || !budget.spend()) {
          return budget.stopped();
        }
        parents[size] = head;
        queue[size++] = Point.of(x, y);
        if (Rules.isGoal(goal, x, y)) {
          return routeToLast(depth);
        }
      }
    }
    return NoRoute.noGoalFrom(Point.cell(queue[0]));
  }

  private boolean makeRoom() {
    if (size + Ways.STRAIGHT > queue.length) {
      long bytes = 2L * queue.length * (Long.BYTES + Integer.BYTES);
      if (!budget.reserve(queue.length == LONGEST_QUEUE ? Long.MAX_VALUE : bytes)) {
        return false;
      }
      queue = Arrays.copyOf(queue, 2 * queue.length);
      parents = Arrays.copyOf(parents, queue.length);
    }
    return budget.reserve(seen.bytesToAdd(Ways.STRAIGHT));
  }

  private Answer<Route> routeToLast(int steps) {
    if (!budget.reserve(Long.BYTES * (steps + 1L))) {
      return budget.stopped();
    }
    long[] points = new long[steps + 1];
    int entry = size - 1;
    for (int step = steps; step >= 0; step--) {
      points[step] = queue[entry];
      entry = parents[entry];
    }
    return new Answer.Found<>(Route.straight(points));
  }
}
