package io.github.movewright.path.internal.search;

import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CellSpan;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Four-way breadth-first search where all cells cost 1. The trail of {@link VisitMarks} is its
 * queue.
 */
final class GridBreadthFirst {
  private final CellIndex index;
  private final VisitMarks marks;
  private int[] levelEnds = new int[256];

  GridBreadthFirst(FlatMap map) {
    index = map.index;
    marks = map.marks;
  }

  Answer<Route> nearest(int start, IntPredicate goal, QueryBudget budget) {
    int length = marks.visit(start, Ways.UP, 0);
    int head = 0;
    int steps = 0;
    for (int levelEnd = 1; head < length; head++) {
      // All ones as a new level begins: levels are short, and a branch would often be mispredicted.
      int newLevel = (levelEnd - head - 1) >> 31;
      steps -= newLevel;
      levelEnd += newLevel & (length - levelEnd);
      if (!budget.descendTo(steps) || !budget.spend()) {
        return after(length, budget.stopped());
      }
      int cell = marks.visited(head);
      if (goal.test(cell)) {
        return after(length, new Answer.Found<>(Routes.straight(marks.pointsTo(cell, steps))));
      }
      length = marks.visitAround(cell, length);
    }
    return after(length, NoRoute.noGoalFrom(index.cell(start)));
  }

  Answer<Distances> distances(int[] sources, QueryBudget budget) {
    int length = 0;
    for (int source : sources) {
      length = marks.visit(source, Ways.UP, length);
    }
    int levels = 0;
    for (int head = 0; head < length; head = levelEnds[levels++]) {
      if (!budget.descendTo(levels) || !budget.spend(length - head)) {
        return after(length, budget.stopped());
      }
      if (levels == levelEnds.length) {
        levelEnds = Arrays.copyOf(levelEnds, 2 * levels);
      }
      levelEnds[levels] = length;
      length = marks.coverAround(head, length);
    }
    CellSpan span = marks.span(length);
    boolean fits = budget.reserve((long) Integer.BYTES * span.size());
    return after(length, fits ? new Answer.Found<>(field(span, levels)) : budget.stopped());
  }

  private Distances field(CellSpan span, int levels) {
    return new StepDistances(index, span, marks, levelEnds, levels);
  }

  private <T> Answer<T> after(int length, Answer<T> answer) {
    marks.wipe(length);
    return answer;
  }
}
