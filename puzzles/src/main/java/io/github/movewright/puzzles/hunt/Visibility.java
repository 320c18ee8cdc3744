package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What can be seen from where, and what a look leaves in a memory. */
record Visibility(int distance, boolean blockedByWalls) {
  boolean sees(HuntField field, Cell eye, Cell cell) {
    return cell.distanceTo(eye) <= distance && isUnhidden(field, eye, cell);
  }

  /** Returns a memory in which each cell in sight is as it looks now. */
  Memory look(HuntField field, Cell eye, Memory before) {
    Memory[] memory = {before};
    field.forEachCellWithin(
        eye,
        distance,
        cell -> {
          ElementKind there = memorable(field.at(cell));
          ElementKind known = memory[0].kindAt(cell.x(), cell.y());
          if (!Objects.equals(there, known) && isUnhidden(field, eye, cell)) {
            Memory blank = known == null ? memory[0] : memory[0].remove(cell);
            memory[0] = there == null ? blank : blank.add(cell, there);
          }
        });
    return memory[0];
  }

  /** A memory holds one kind a cell: the first there, unless a treasure lies with it. */
  private static @Nullable ElementKind memorable(List<Element> elements) {
    ElementKind chosen = null;
    for (int index = 0; index < elements.size(); index++) {
      ElementKind kind = elements.get(index).kind();
      if (kind.remembered && (chosen == null || kind.equals(ElementKind.TREASURE))) {
        chosen = kind;
      }
    }
    return chosen;
  }

  private boolean isUnhidden(HuntField field, Cell eye, Cell cell) {
    if (!blockedByWalls || isInLine(field, eye, cell)) {
      return true;
    }
    // Lines to the far walls of a corridor cut through its near ones, yet one sees them.
    int dx = Integer.compare(eye.x(), cell.x());
    int dy = Integer.compare(eye.y(), cell.y());
    return isWall(field, cell)
        && List.of(cell.plus(dx, 0), cell.plus(0, dy), cell.plus(dx, dy)).stream()
            .anyMatch(front -> !isWall(field, front) && isInLine(field, eye, front));
  }

  // Trying the line both ways makes sight mutual, whichever way its halves are rounded.
  private static boolean isInLine(HuntField field, Cell one, Cell other) {
    return isClear(field, one, other) || isClear(field, other, one);
  }

  private static boolean isClear(HuntField field, Cell from, Cell to) {
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    int steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (int step = 1; step < steps; step++) {
      if (isWall(field, from.plus(rounded(dx * step, steps), rounded(dy * step, steps)))) {
        return false;
      }
    }
    return true;
  }

  private static int rounded(int numerator, int denominator) {
    return Integer.signum(numerator)
        * ((2 * Math.abs(numerator) + denominator) / (2 * denominator));
  }

  private static boolean isWall(HuntField field, Cell cell) {
    return field.holds(ElementKind.WALL, cell);
  }
}
