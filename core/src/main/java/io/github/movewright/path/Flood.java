package io.github.movewright.path;

import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Four-way breadth-first search where all cells cost 1. The trail of {@link Marks} is its queue.
 */
final class Flood {
  private final Layout layout;
  private final Marks marks;
  private int[] levelEnds = new int[256];

  Flood(Board board) {
    layout = board.layout;
    marks = board.marks;
  }

  Answer<Route> nearest(int start, IntPredicate goal, Meter meter) {
    int length = marks.visit(start, Ways.UP, 0);
    int head = 0;
    int steps = 0;
    for (int levelEnd = 1; head < length; head++) {
      // All ones as a new level begins: levels are short, and a branch would often be mispredicted.
      int newLevel = (levelEnd - head - 1) >> 31;
      steps -= newLevel;
      levelEnd += newLevel & (length - levelEnd);
      if (!meter.descendTo(steps) || !meter.spend()) {
        return after(length, meter.stopped());
      }
      int cell = marks.visited(head);
      if (goal.test(cell)) {
        return after(length, new Answer.Found<>(Route.straight(marks.pointsTo(cell, steps))));
      }
      length = marks.visitAround(cell, length);
    }
    return after(length, NoRoute.noGoalFrom(layout.cell(start)));
  }

  Answer<DistanceField> distances(int[] sources, Meter meter) {
    int length = 0;
    for (int source : sources) {
      length = marks.visit(source, Ways.UP, length);
    }
    int levels = 0;
    for (int head = 0; head < length; head = levelEnds[levels++]) {
      if (!meter.descendTo(levels) || !meter.spend(length - head)) {
        return after(length, meter.stopped());
      }
      if (levels == levelEnds.length) {
        levelEnds = Arrays.copyOf(levelEnds, 2 * levels);
      }
      levelEnds[levels] = length;
      length = marks.coverAround(head, length);
    }
    Span span = marks.span(length);
    boolean fits = meter.reserve((long) Integer.BYTES * span.size());
    return after(length, fits ? new Answer.Found<>(field(span, levels)) : meter.stopped());
  }

  private DistanceField field(Span span, int levels) {
    return new DistanceField(layout, new StepDistances(layout, span, marks, levelEnds, levels));
  }

  private <T> Answer<T> after(int length, Answer<T> answer) {
    marks.wipe(length);
    return answer;
  }
}
