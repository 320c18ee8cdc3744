package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CostMap;

/**
 * A map of hexagons as it is mostly drawn and stored: a rectangle, in which every other row is
 * pushed half a cell to the right. This converts it, and its cells, to and from the axial
 * coordinates of {@link Movement#HEX}. For hexagons that stand in columns, swap x and y.
 *
 * <pre>{@code
 * OffsetRows rows = OffsetRows.oddShifted(Terrain.parse("...\n.#.\n..."));
 * Pathfinder paths = Pathfinder.of(rows.axialTerrain(), Movement.HEX);
 * Route route = paths.shortest(rows.toAxial(hero), rows.toAxial(exit)).orElseThrow();
 * List<Cell> drawn = route.cells().stream().map(rows::toOffset).toList();
 * }</pre>
 */
public final class OffsetRows {
  // 0 if odd rows are shifted, and 1 if even ones are.
  private final int parity;
  private final int height;
  private final Terrain axial;

  private OffsetRows(Terrain drawn, int parity) {
    this.parity = parity;
    height = drawn.height();
    axial =
        Terrain.ofCosts(
            drawn.width() + indent(0),
            height,
            (x, y) -> {
              Cell cell = toOffset(new Cell(x, y));
              return drawn.contains(cell) ? drawn.cost(cell) : CostMap.BLOCKED;
            });
  }

  /** Takes a terrain in which rows 1, 3, 5 and so on lie half a cell to the right. */
  public static OffsetRows oddShifted(Terrain drawn) {
    return new OffsetRows(drawn, 0);
  }

  /** Takes a terrain in which rows 0, 2, 4 and so on lie half a cell to the right. */
  public static OffsetRows evenShifted(Terrain drawn) {
    return new OffsetRows(drawn, 1);
  }

  /**
   * Returns the terrain in axial coordinates. It is wider by half its height, and the cells that
   * this adds are blocked. A {@linkplain Sight#fieldOfView field of view} may hold some of them as
   * walls, and {@link #toOffset} puts those outside the map as drawn.
   */
  public Terrain axialTerrain() {
    return axial;
  }

  /** Returns the cell of {@link #axialTerrain} that stands for a column and row as drawn. */
  public Cell toAxial(Cell drawn) {
    return drawn.plus(indent(drawn.y()), 0);
  }

  /** Returns the column and row in which a cell of {@link #axialTerrain} is drawn. */
  public Cell toOffset(Cell axial) {
    return axial.plus(-indent(axial.y()), 0);
  }

  // Axial rows lean to the right, so the upper ones begin later, and the last at 0.
  private int indent(int row) {
    return ((height - 1 + parity) >> 1) - ((row + parity) >> 1);
  }
}
