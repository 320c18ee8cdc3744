package io.github.movewright.path.internal.search;

import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.PackedCellList;
import io.github.movewright.path.internal.grid.Ways;
import java.util.Arrays;

/**
 * The best arrival yet at each cell, in one {@code long}: the length so far, the last straight run
 * and its way, and whether the cell has been expanded. Lengths are stored counting down, so that
 * the 0 of an untouched cell is worse than any.
 */
final class JumpLabels {
  // Their ratio is so near to √2 that routes compare as their true lengths do unless their numbers
  // of diagonals differ by more than 470,000. Whole numbers keep equal lengths exactly equal.
  static final long STRAIGHT = 470_832;
  static final long DIAGONAL = 665_857;
  static final long UNREACHED = 1L << 50;

  private static final int RUN_SHIFT = 3;
  private static final int EXPANDED = 1 << 11;
  private static final int LENGTH_SHIFT = 12;

  private final CellIndex index;
  private final long[] labels;
  private int[] touched = new int[256];
  private int touches;

  JumpLabels(CellIndex index) {
    this.index = index;
    labels = new long[index.size];
  }

  long length(int cell) {
    return UNREACHED - (labels[cell] >>> LENGTH_SHIFT);
  }

  int way(int cell) {
    return (int) labels[cell] & (Ways.ALL - 1);
  }

  boolean isExpanded(int cell) {
    return (labels[cell] & EXPANDED) != 0;
  }

  void setExpanded(int cell) {
    labels[cell] |= EXPANDED;
  }

  /** Records an arrival if it is shorter than any before it, and returns whether it is. */
  boolean improve(int cell, long length, int way, int run) {
    if (length >= length(cell)) {
      return false;
    }
    labels[cell] = ((UNREACHED - length) << LENGTH_SHIFT) | ((long) run << RUN_SHIFT) | way;
    if (touches == touched.length) {
      touched = Arrays.copyOf(touched, 2 * touches);
    }
    touched[touches++] = cell;
    return true;
  }

  /** Follows the runs back from a cell to the start, whose run is 0. */
  Route routeTo(int end) {
    int steps = 0;
    int diagonals = 0;
    for (int cell = end; run(cell) > 0; cell = before(cell)) {
      steps += run(cell);
      diagonals += Ways.isDiagonal(way(cell)) ? run(cell) : 0;
    }
    double length = Neighbourhood.EIGHT.length(steps, diagonals);
    long[] points = new long[steps + 1];
    long point = index.packed(end);
    for (int cell = end; steps > 0; cell = before(cell)) {
      long shift = Ways.shift(way(cell));
      for (int runStart = steps - run(cell); steps > runStart; steps--) {
        points[steps] = point;
        point -= shift;
      }
    }
    points[0] = point;
    return new Route(new PackedCellList(points), length, length);
  }

  void wipe() {
    for (int touch = 0; touch < touches; touch++) {
      labels[touched[touch]] = 0;
    }
    touches = 0;
  }

  private int run(int cell) {
    return ((int) labels[cell] & (EXPANDED - 1)) >> RUN_SHIFT;
  }

  private int before(int cell) {
    return cell - run(cell) * index.offset(way(cell));
  }
}
