package io.github.movewright.path;

/** What it costs to enter each cell. */
@FunctionalInterface
public interface CellCost {
  /** Returns the cost of column x in row y: 0 or more, and infinity for a blocked cell. */
  double cost(int x, int y);
}
