package io.github.movewright.path;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;

/** Asks a user's functions, and names the function and the cell if one throws. */
final class Rules {
  private Rules() {}

  static boolean isOpen(CellTest open, int x, int y) {
    return ask("open", open, x, y);
  }

  static boolean isGoal(CellTest goal, int x, int y) {
    return ask("goal", goal, x, y);
  }

  static double cost(CellCost cost, int x, int y) {
    try {
      return cost.cost(x, y);
    } catch (RuntimeException fault) {
      throw new RuleException("cost", new Cell(x, y), fault);
    }
  }

  private static boolean ask(String name, CellTest rule, int x, int y) {
    try {
      return rule.test(x, y);
    } catch (RuntimeException fault) {
      throw new RuleException(name, new Cell(x, y), fault);
    }
  }
}
