package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CellSpan;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import java.util.stream.IntStream;

/**
 * Four-way distances in whole steps, from which the way back can be read off. Filling fresh memory
 * is much of a field's cost, so a cell takes two bytes unless some route is too long for that.
 */
final class StepDistances implements Distances {
  private final CellIndex index;
  private final CellSpan span;
  // Both halves of one more than the steps, so that a new array says "not reached" everywhere.
  private final char[] low;
  private final char[] high;

  /** Reads a trail in which the cells at each distance end at the positions given. */
  StepDistances(CellIndex index, CellSpan span, VisitMarks marks, int[] levelEnds, int levels) {
    this.index = index;
    this.span = span;
    low = halves(0, marks, levelEnds, levels);
    high =
        levels > Character.MAX_VALUE
            ? halves(Character.SIZE, marks, levelEnds, levels)
            : new char[0];
  }

  /** Takes one more than the steps to each cell of the span, or 0 where there is no route. */
  StepDistances(CellIndex index, CellSpan span, char[] stored) {
    this.index = index;
    this.span = span;
    low = stored;
    high = new char[0];
  }

  @Override
  public double to(int cell) {
    if (!span.contains(cell)) {
      return Double.POSITIVE_INFINITY;
    }
    int place = cell - span.first();
    int stored = low[place] | (high.length == 0 ? 0 : high[place] << Character.SIZE);
    return stored == 0 ? Double.POSITIVE_INFINITY : stored - 1;
  }

  @Override
  public int before(int cell) {
    for (int way = 0; way < Ways.STRAIGHT; way++) {
      int neighbour = cell + index.offset(way);
      if (to(neighbour) < to(cell)) {
        return neighbour;
      }
    }
    return cell;
  }

  @Override
  public IntStream cells() {
    return IntStream.range(span.first(), span.end())
        .filter(cell -> to(cell) != Double.POSITIVE_INFINITY);
  }

  private char[] halves(int shift, VisitMarks marks, int[] levelEnds, int levels) {
    char[] halves = new char[span.size()];
    int first = span.first();
    int position = 0;
    for (int level = 0; level < levels; level++) {
      char half = (char) ((level + 1) >> shift);
      for (int levelEnd = levelEnds[level]; position < levelEnd; position++) {
        halves[marks.visited(position) - first] = half;
      }
    }
    return halves;
  }
}
