package io.github.movewright.puzzles.inarow;

import io.github.movewright.grid.Cell;
import java.util.BitSet;

/**
 * A board for thinking on: it changes in place, and knows what each side threatens on each empty
 * cell. A mark updates only the cells in line with it. Marks must be lifted in the reverse of the
 * order in which they were placed. Cells are numbers, and the sides are 0 for X and 1 for O.
 */
final class ThreatMap {
  private static final int AXES = 4;
  private static final int THREATS = Threat.values().length;

  private final LinePatterns shapes;
  private final int margin;
  private final int stride;
  private final int[] steps = new int[AXES];
  private final boolean[] empty;
  private final long[] lines;
  private final int[] crossings;
  private final BitSet[] cellsByThreat = new BitSet[2 * THREATS];
  private final int[] counts = new int[2 * THREATS];
  private final int[] worths = new int[2];
  private int emptyCells;

  ThreatMap(InARow game, Board board) {
    shapes = new LinePatterns(game.run(), game.isExact());
    // A margin that is never empty spares every walk along a line its test for the edge.
    margin = shapes.reach();
    stride = game.width() + margin;
    int size = (game.height() + 2 * margin + 1) * stride + margin;
    empty = new boolean[size];
    lines = new long[size * AXES];
    crossings = new int[size * 2];
    for (int kind = 0; kind < cellsByThreat.length; kind++) {
      cellsByThreat[kind] = new BitSet(size);
    }
    for (Axis axis : Axis.ALL) {
      steps[axis.ordinal()] = axis.dy * stride + axis.dx;
    }
    emptyCells = game.width() * game.height();
    board.marks().cells().forEach(cell -> empty[indexOf(cell)] = true);
    board.marks().cells().forEach(cell -> noteEdges(indexOf(cell)));
    board
        .marks()
        .cells()
        .filter(cell -> board.marks().get(cell) != Mark.EMPTY)
        .forEach(cell -> place(indexOf(cell), board.marks().get(cell) == Mark.X ? 0 : 1));
  }

  int indexOf(Cell cell) {
    return (cell.y() + margin) * stride + cell.x() + margin;
  }

  Cell cellAt(int index) {
    return new Cell((index - margin) % stride, (index - margin) / stride - margin);
  }

  boolean isEmpty(int cell) {
    return empty[cell];
  }

  boolean isFull() {
    return emptyCells == 0;
  }

  void place(int cell, int side) {
    empty[cell] = false;
    emptyCells--;
    for (int each = 0; each < 2; each++) {
      rerate(cell, each, crossings[2 * cell + each], 0);
    }
    toggleInLines(cell, side);
  }

  // A taken cell's own lines are not kept up, and are right again by the time that it is lifted.
  void lift(int cell, int side) {
    toggleInLines(cell, side);
    for (int each = 0; each < 2; each++) {
      rerate(cell, each, 0, crossings[2 * cell + each]);
    }
    empty[cell] = true;
    emptyCells++;
  }

  /** Returns on how many cells a side has a threat other than {@link Threat#NONE}. */
  int count(int side, Threat threat) {
    return counts[side * THREATS + threat.ordinal()];
  }

  /** Returns the first cell from this one on where a side has a threat, or -1. */
  int next(int side, Threat threat, int from) {
    return cellsByThreat[side * THREATS + threat.ordinal()].nextSetBit(from);
  }

  /** Adds to a set the cells on which a side has this threat or a greater one. */
  void collect(int side, Threat least, BitSet cells) {
    for (int threat = least.ordinal(); threat < THREATS; threat++) {
      cells.or(cellsByThreat[side * THREATS + threat]);
    }
  }

  int worthOf(int cell, int side) {
    return Threat.worth(crossings[2 * cell + side]);
  }

  /** Returns the worth to a side of all the empty cells together. */
  int worth(int side) {
    return worths[side];
  }

  /** Returns whether two cells are near enough on one line to be part of one run. */
  boolean areInLine(int cell, int other) {
    for (int step : steps) {
      if ((cell - other) % step == 0 && Math.abs((cell - other) / step) <= margin) {
        return true;
      }
    }
    return false;
  }

  private void noteEdges(int cell) {
    for (int axis = 0; axis < AXES; axis++) {
      for (int offset = -margin; offset <= margin; offset++) {
        if (!empty[cell + offset * steps[axis]]) {
          lines[cell * AXES + axis] |= LinePatterns.bit(0, offset) | LinePatterns.bit(1, offset);
        }
      }
    }
  }

  private void toggleInLines(int cell, int side) {
    for (int axis = 0; axis < AXES; axis++) {
      for (int offset = -margin; offset <= margin; offset++) {
        int near = cell - offset * steps[axis];
        if (empty[near]) {
          lines[near * AXES + axis] ^= LinePatterns.bit(side, offset);
          int both = shapes.ofBothSides(lines[near * AXES + axis]);
          reshape(near, 0, axis, both & LinePatterns.MASK);
          reshape(near, 1, axis, both >> LinePatterns.BITS);
        }
      }
    }
  }

  private void reshape(int cell, int side, int axis, int shape) {
    int shift = axis * LinePatterns.BITS;
    int before = crossings[2 * cell + side];
    int after = (before & ~(LinePatterns.MASK << shift)) | shape << shift;
    if (after != before) {
      crossings[2 * cell + side] = after;
      rerate(cell, side, before, after);
    }
  }

  private void rerate(int cell, int side, int before, int after) {
    worths[side] += Threat.worth(after) - Threat.worth(before);
    Threat was = Threat.of(before);
    Threat is = Threat.of(after);
    if (was != is) {
      tally(cell, side, was, false);
      tally(cell, side, is, true);
    }
  }

  private void tally(int cell, int side, Threat threat, boolean present) {
    if (threat != Threat.NONE) {
      int kind = side * THREATS + threat.ordinal();
      cellsByThreat[kind].set(cell, present);
      counts[kind] += present ? 1 : -1;
    }
  }
}
