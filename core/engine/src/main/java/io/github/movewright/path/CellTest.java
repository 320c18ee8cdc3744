package io.github.movewright.path;

/** A question about a cell, such as whether it is open or a goal. */
@FunctionalInterface
public interface CellTest {
  /** Returns the answer for column x of row y. */
  boolean test(int x, int y);
}
