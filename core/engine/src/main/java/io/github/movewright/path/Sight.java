package io.github.movewright.path;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.search.Shadowcasting;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What can be seen from where. Sight is symmetric: if a guard sees the hero, the hero sees the
 * guard. It passes between two opaque cells that touch only at a corner, unless {@link
 * #withCorners} says otherwise.
 *
 * <pre>{@code
 * Sight sight = Sight.of(Terrain.of(80, 25, (x, y) -> tiles[y][x] != WALL));
 * Set<Cell> lit = sight.fieldOfView(hero, 8);
 * boolean spotted = sight.sees(exit, hero);
 * }</pre>
 *
 * <p>Making one costs nothing. It is immutable, and as safe to share between threads as its test.
 */
public final class Sight {
  private static final int WIDEST_ENDLESS_VIEW = 1000;

  private final CellTest opaque;
  private final @Nullable Terrain bounds;
  private final Neighbourhood shape;
  private final Corners corners;

  private Sight(CellTest opaque, @Nullable Terrain bounds, Neighbourhood shape, Corners corners) {
    this.opaque = opaque;
    this.bounds = bounds;
    this.shape = shape;
    this.corners = corners;
  }

  /**
   * Returns sight on a terrain, whose blocked cells are opaque; for windows or smoke, give it a
   * terrain of its own. A cell outside it is an {@link IndexOutOfBoundsException}, and is never
   * seen.
   */
  public static Sight of(Terrain terrain) {
    Objects.requireNonNull(terrain, "terrain");
    return new Sight(
        (x, y) -> !terrain.isOpen(new Cell(x, y)), terrain, Neighbourhood.FOUR, Corners.ANY);
  }

  /**
   * Returns sight on a plane with no edges, whose opaque cells pass a test: the reverse of {@link
   * Terrain#of}, whose test is for open cells. The test is asked as sight comes to a cell, whatever
   * its coordinates, and sometimes more than once.
   */
  public static Sight ofOpaque(CellTest opaque) {
    return new Sight(
        Objects.requireNonNull(opaque, "opaque"), null, Neighbourhood.FOUR, Corners.ANY);
  }

  /** Returns this sight among hexagons, in the coordinates of {@link Movement#HEX}. */
  public Sight withHexes() {
    return new Sight(opaque, bounds, Neighbourhood.HEX, corners);
  }

  /**
   * Returns this sight with the rule that {@linkplain Pathfinder#withCorners routes have} for
   * corners, in place of {@link Corners#ANY}. Wherever a line of sight goes diagonally from one
   * clear cell to another, the two cells beside it must keep the rule. So a walker with that rule
   * can go to every clear cell that it sees. Hexagons have no such corners.
   */
  public Sight withCorners(Corners corners) {
    return new Sight(opaque, bounds, shape, Objects.requireNonNull(corners, "corners"));
  }

  /** Returns whether nothing opaque lies between two cells. They may be opaque themselves. */
  public boolean sees(Cell from, Cell to) {
    requireInside(from);
    requireInside(to);
    return from(from, Double.POSITIVE_INFINITY).sees(to);
  }

  /**
   * Returns the cells in view, in reading order: those that the viewer {@link #sees}, its own
   * included, and the opaque ones of which it sees any part.
   *
   * @param radius how far the viewer sees, as the crow flies or in steps on hexes
   * @throws IllegalArgumentException if the radius is negative or NaN, or over 1000 with no terrain
   */
  public Set<Cell> fieldOfView(Cell viewer, double radius) {
    requireInside(viewer);
    if (!(radius >= 0) || (bounds == null && radius > WIDEST_ENDLESS_VIEW)) {
      throw new IllegalArgumentException(
          "a radius is 0 or more, and with no terrain at most "
              + WIDEST_ENDLESS_VIEW
              + ", but got "
              + radius);
    }
    return from(viewer, radius).fieldOfView();
  }

  private Shadowcasting from(Cell viewer, double radius) {
    return new Shadowcasting(
        shape,
        shape == Neighbourhood.HEX ? 0 : corners.openSides,
        viewer,
        radius,
        cell -> bounds == null || bounds.contains(cell),
        cell -> RuleException.call("opaque", () -> cell, () -> opaque.test(cell.x(), cell.y())));
  }

  private void requireInside(Cell cell) {
    if (bounds != null) {
      bounds.map.index().requireInside(cell);
    }
  }
}
