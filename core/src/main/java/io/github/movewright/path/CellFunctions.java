package io.github.movewright.path;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;

/** Asks a user's functions, and names the function and the cell if one throws. */
final class CellFunctions {
  private CellFunctions() {}

  static boolean isOpen(CellTest open, int x, int y) {
    return ask("open", open, x, y);
  }

  static boolean isGoal(CellTest goal, int x, int y) {
    return ask("goal", goal, x, y);
  }

  static double cost(CellCost cost, int x, int y) {
    return RuleException.call("cost", () -> new Cell(x, y), () -> cost.cost(x, y));
  }

  private static boolean ask(String name, CellTest rule, int x, int y) {
    return RuleException.call(name, () -> new Cell(x, y), () -> rule.test(x, y));
  }
}
