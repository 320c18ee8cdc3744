package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.search.WorkspacePool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells, each blocked or open at some cost. It is an immutable value: a changed copy
 * shares nearly everything with its original, the pathfinders' tables included, so a change costs
 * the same on a map of any size.
 *
 * <pre>{@code
 * Terrain cave = Terrain.of(80, 25, (x, y) -> tiles[y][x] != WALL);
 * Terrain flooded = cave.withBlocked(door).withCost(ford, 3);
 * }</pre>
 *
 * <p>A terrain needs no border. It has from 1 to 2<sup>26</sup> cells. A cost is what it takes to
 * enter a cell by a straight step: from 0 to 10<sup>100</sup>, or infinity for a blocked cell. Any
 * other size or cost is an {@link IllegalArgumentException}, and a cell outside the terrain is an
 * {@link IndexOutOfBoundsException} that names the cell and the size.
 */
public final class Terrain {

  final CostMap map;
  final WorkspacePool workspaces;

  private Terrain(CostMap map, WorkspacePool workspaces) {
    this.map = map;
    this.workspaces = workspaces;
  }

  /**
   * Returns a terrain whose open cells, which cost 1, are those that pass a test. The test is asked
   * once a cell, now, and is not kept.
   */
  public static Terrain of(int width, int height, CellTest open) {
    Objects.requireNonNull(open, "open");
    return build(width, height, (x, y) -> CellFunctions.isOpen(open, x, y) ? 1 : CostMap.BLOCKED);
  }

  /** Returns a terrain with a cost for each cell. The function is asked once a cell, now. */
  public static Terrain ofCosts(int width, int height, CellCost cost) {
    Objects.requireNonNull(cost, "cost");
    return build(width, height, (x, y) -> checked(CellFunctions.cost(cost, x, y), x, y));
  }

  /**
   * Returns the terrain in a picture, in which {@code #} is blocked and every other character is
   * open at a cost of 1. A byte order mark is ignored, and so are empty lines above and below, and
   * spaces after the rows of a picture that draws its floor with dots.
   *
   * @throws IllegalArgumentException if the picture is empty, if its rows differ in length, or if
   *     its only spaces look like padding, which would open a way round every wall
   */
  public static Terrain parse(String picture) {
    int[][] rows = TerrainPicture.rowsOf(picture);
    return of(rows[0].length, rows.length, (x, y) -> rows[y][x] != TerrainPicture.WALL);
  }

  /** Returns the number of columns. */
  public int width() {
    return map.index().width;
  }

  /** Returns the number of rows. */
  public int height() {
    return map.index().height;
  }

  /** Returns whether a cell is inside this terrain, open or not. */
  public boolean contains(Cell cell) {
    return map.index().contains(cell.x(), cell.y());
  }

  /** Returns whether a route may enter a cell. */
  public boolean isOpen(Cell cell) {
    return cost(cell) != CostMap.BLOCKED;
  }

  /** Returns what it costs to enter a cell, which is infinity if it is blocked. */
  public double cost(Cell cell) {
    return map.cost(cell);
  }

  /** Returns this terrain with a cell open, at a cost of 1. */
  public Terrain withOpen(Cell cell) {
    return withCost(cell, 1);
  }

  /** Returns this terrain with a cell blocked. */
  public Terrain withBlocked(Cell cell) {
    return withCost(cell, CostMap.BLOCKED);
  }

  /** Returns this terrain with another cost for a cell. */
  public Terrain withCost(Cell cell, double cost) {
    map.index().requireInside(cell);
    return new Terrain(map.with(cell, checked(cost, cell.x(), cell.y())), workspaces);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Terrain that
        && width() == that.width()
        && height() == that.height()
        && map.strips().equals(that.map.strips());
  }

  @Override
  public int hashCode() {
    return 31 * map.strips().hashCode() + width();
  }

  @Override
  public String toString() {
    return "Terrain[" + map.index() + "]";
  }

  private static Terrain build(int width, int height, CellCost cost) {
    if (width < 1 || height < 1 || (long) width * height > CostMap.MOST_CELLS) {
      throw new IllegalArgumentException(
          "a terrain has from 1 to "
              + CostMap.MOST_CELLS
              + " cells, but got "
              + width
              + " by "
              + height);
    }
    return new Terrain(
        CostMap.of(width, height, place -> cost.cost(place % width, place / width)),
        new WorkspacePool());
  }

  private static double checked(double cost, int x, int y) {
    if (!CostMap.isCost(cost)) {
      throw new IllegalArgumentException(
          "a cost is from 0 to 1e100, or infinity for a blocked cell, but the cost of "
              + new Cell(x, y)
              + " is "
              + cost);
    }
    return Math.abs(cost); // -0.0 is the same cost as 0
  }
}
