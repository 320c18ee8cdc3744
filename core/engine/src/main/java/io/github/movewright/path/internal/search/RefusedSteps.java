package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.StepRules;
import java.util.BitSet;
import java.util.function.BiPredicate;

/**
 * The steps that the user's test refused while landmarks were measured. If it allows one of them
 * later, as when a door opens, the landmarks may overrate a cost.
 */
final class RefusedSteps {
  // A step ends in the square of three by three cells around its start.
  private static final int ENDS = 9;

  private final CellIndex index;
  private final BitSet steps = new BitSet();

  RefusedSteps(CellIndex index) {
    this.index = index;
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

  /** Returns whether some rules refuse every step that was noted. */
  boolean areRefusedBy(StepRules rules) {
    for (int step = steps.nextSetBit(0); step >= 0; step = steps.nextSetBit(step + 1)) {
      int x = index.x(step / ENDS);
      int y = index.y(step / ENDS);
      if (rules.extra(x, y, x + step % 3 - 1, y + step % ENDS / 3 - 1) != CostMap.BLOCKED) {
        return false;
      }
    }
    return true;
  }

  private boolean note(Cell from, Cell to) {
    steps.set(
        index.of(from.x(), from.y()) * ENDS + (to.y() - from.y() + 1) * 3 + to.x() - from.x() + 1);
    return false;
  }
}
