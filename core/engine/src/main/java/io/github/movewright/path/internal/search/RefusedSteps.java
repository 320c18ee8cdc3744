package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.StepRules;
import java.util.BitSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The steps that the user's test refused while landmarks were measured. If it allows one of them
 * later, as when a door opens, the landmarks may overrate the cost of a route that takes that step.
 */
final class RefusedSteps {
  // A step ends in the square of three by three cells around its start.
  private static final int ENDS = 9;

  private final @Nullable BitSet[] rows;

  RefusedSteps(int height) {
    rows = new BitSet[height];
  }

  /** Returns rules that refuse the same steps and note them here, and that add no cost. */
  StepRules noting(StepRules rules) {
    BiPredicate<? super Cell, ? super Cell> test = rules.test();
    return new StepRules(
        rules.neighbours(),
        rules.openSides(),
        test == null ? null : (from, to) -> test.test(from, to) || note(from, to),
        null);
  }

  /** Returns whether some rules allow a noted step that starts in a box. */
  boolean anyIsAllowed(StepRules rules, CellBox box) {
    int end = (box.right() + 1) * ENDS;
    for (int y = box.top(); y <= box.bottom(); y++) {
      BitSet row = rows[y];
      if (row == null) {
        continue;
      }
      int step = row.nextSetBit(box.left() * ENDS);
      for (; step >= 0 && step < end; step = row.nextSetBit(step + 1)) {
        int x = step / ENDS;
        if (rules.extra(x, y, x + step % 3 - 1, y + step % ENDS / 3 - 1) != CostMap.BLOCKED) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean note(Cell from, Cell to) {
    BitSet row = rows[from.y()];
    if (row == null) {
      row = new BitSet();
      rows[from.y()] = row;
    }
    row.set(from.x() * ENDS + (to.y() - from.y() + 1) * 3 + to.x() - from.x() + 1);
    return false;
  }
}
