package io.github.movewright.path;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.grid.Cell;

/**
 * Asks a user's functions, and names the function and the cell if one throws. These are inner
 * loops, in which {@link RuleException#call} would allocate.
 */
final class CellFunctions {
  private CellFunctions() {}

  static boolean isOpen(CellTest open, int x, int y) {
    try {
      return open.test(x, y);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("open", new Cell(x, y), thrown);
    }
  }

  static boolean isGoal(CellTest goal, int x, int y) {
    try {
      return goal.test(x, y);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("goal", new Cell(x, y), thrown);
    }
  }

  static double cost(CellCost cost, int x, int y) {
    try {
      return cost.cost(x, y);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("cost", new Cell(x, y), thrown);
    }
  }
}
