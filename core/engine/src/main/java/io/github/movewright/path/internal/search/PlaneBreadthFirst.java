package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.PackedCell;
import io.github.movewright.path.internal.grid.SparseCellSet;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import java.util.Arrays;
import java.util.function.LongPredicate;

/** One breadth-first search on a plane with no edges. */
public final class PlaneBreadthFirst {
  private static final int LONGEST_QUEUE = 1 << 30;

  private final LongPredicate open;
  private final LongPredicate goal;
  private final Budget budget;
  private final SparseCellSet seen = new SparseCellSet();
  private long[] queue = new long[128];
  private int[] parents = new int[128];
  private int size;
  private long reservedForSeen;

  /** Takes two tests of a {@link PackedCell}. */
  public PlaneBreadthFirst(LongPredicate open, LongPredicate goal, Budget budget) {
    this.open = open;
    this.goal = goal;
    this.budget = budget;
  }

  /** Returns the route to the first goal that is reached. */
  public Answer<Route> from(Cell start) {
    if (!open.test(PackedCell.of(start))) {
      return NoRoute.blocked("start", start);
    }
    if (!budget.spend()) {
      return budget.stopped();
    }
    seen.add(start.x(), start.y());
    queue[size++] = PackedCell.of(start);
    return goal.test(PackedCell.of(start)) ? routeToLast(0) : spread();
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
        long column = (long) PackedCell.x(queue[head]) + Ways.dx(way);
        long row = (long) PackedCell.y(queue[head]) + Ways.dy(way);
        int x = (int) column;
        int y = (int) row;
        if (x != column || y != row || !seen.add(x, y) || !open.test(PackedCell.of(x, y))) {
          continue;
        }
        if (!budget.descendTo(depth) || !budget.spend()) {
          return budget.stopped();
        }
        parents[size] = head;
        queue[size++] = PackedCell.of(x, y);
        if (goal.test(PackedCell.of(x, y))) {
          return routeToLast(depth);
        }
      }
    }
    return NoRoute.noGoalFrom(PackedCell.cell(queue[0]));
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
    // The set may be about to grow for many cells on end, and is paid for once.
    long growth = seen.bytesToAdd(Ways.STRAIGHT);
    if (growth <= reservedForSeen) {
      return true;
    }
    reservedForSeen = growth;
    return budget.reserve(growth);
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
    return new Answer.Found<>(Routes.straight(points));
  }
}
