package io.github.movewright.place;

import io.github.movewright.grid.Cell;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Common rules for spots that are cells. They are plain predicates, so they combine with {@code
 * and}, {@code or} and {@code negate}, and the builder says which items they are for:
 *
 * <pre>{@code
 * builder.pair("guards spread out", "guard"::equals, "guard"::equals, CellRules.apartMoreThan(5));
 * }</pre>
 *
 * <p>Distances are those of {@link Cell#distanceTo}. A bound that is a whole number, or the {@link
 * Math#sqrt} of one, is met exactly.
 */
public final class CellRules {
  private CellRules() {}

  /** Returns the rule that two cells are this far apart, or farther. */
  public static BiPredicate<Cell, Cell> apartAtLeast(double distance) {
    requireDistance(distance);
    return (one, other) -> one.distanceTo(other) >= distance;
  }

  /** Returns the rule that two cells are farther apart than this. */
  public static BiPredicate<Cell, Cell> apartMoreThan(double distance) {
    requireDistance(distance);
    return (one, other) -> one.distanceTo(other) > distance;
  }

  /** Returns the rule that two cells share neither a row nor a column. */
  public static BiPredicate<Cell, Cell> notInOneRowOrColumn() {
    return (one, other) -> one.x() != other.x() && one.y() != other.y();
  }

  /**
   * Returns the rule that a cell is in the rectangle with these opposite corners, its edge
   * included. For a region of another shape, use the {@code contains} of a set of cells.
   */
  public static Predicate<Cell> inside(Cell corner, Cell opposite) {
    int left = Math.min(corner.x(), opposite.x());
    int right = Math.max(corner.x(), opposite.x());
    int top = Math.min(corner.y(), opposite.y());
    int bottom = Math.max(corner.y(), opposite.y());
    return cell -> cell.x() >= left && cell.x() <= right && cell.y() >= top && cell.y() <= bottom;
  }

  private static void requireDistance(double distance) {
    if (!Double.isFinite(distance) || distance < 0) {
      throw new IllegalArgumentException("a distance is finite and 0 or more, but got " + distance);
    }
  }
}
