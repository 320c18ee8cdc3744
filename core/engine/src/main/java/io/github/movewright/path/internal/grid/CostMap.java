package io.github.movewright.path.internal.grid;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/**
 * The immutable content of a terrain. A changed copy shares all strips but one with its original.
 *
 * @param index the size, and the numbering of the cells
 * @param strips the costs in reading order, as one row
 */
public record CostMap(CellIndex index, Grid<CostStrip> strips) {
  /** The most cells that a map may have. */
  public static final int MOST_CELLS = 1 << 26;

  /** The cost of a cell that cannot be entered. */
  public static final double BLOCKED = Double.POSITIVE_INFINITY;

  // Low enough that no sum of costs overflows.
  private static final double HIGHEST_COST = 1e100;

  /** Returns whether a number may be the cost of a cell or of a step. */
  public static boolean isCost(double cost) {
    return (cost >= 0 && cost <= HIGHEST_COST) || cost == BLOCKED;
  }

  /** Asks once for the cost at each place in reading order. */
  public static CostMap of(int width, int height, IntToDoubleFunction costAt) {
    int cells = width * height;
    Function<Cell, CostStrip> strips =
        strip ->
            CostStrip.of(
                offset -> {
                  int place = strip.x() * CostStrip.CELLS + offset;
                  return place < cells ? costAt.applyAsDouble(place) : BLOCKED;
                });
    return new CostMap(
        new CellIndex(width, height), Grid.of((cells - 1) / CostStrip.CELLS + 1, 1, strips));
  }

  /** Returns the cost of a user's cell, which must be inside. */
  public double cost(Cell cell) {
    int place = placeOf(cell);
    return strips.get(place / CostStrip.CELLS, 0).cost(place % CostStrip.CELLS);
  }

  /** Returns this map with another cost for a user's cell, which must be inside. */
  public CostMap with(Cell cell, double cost) {
    int place = placeOf(cell);
    Cell strip = new Cell(place / CostStrip.CELLS, 0);
    return new CostMap(
        index, strips.with(strip, strips.get(strip).with(place % CostStrip.CELLS, cost)));
  }

  /** Returns whether this is a map of another's size in which no cell costs less than there. */
  public boolean isNowhereCheaperThan(CostMap other) {
    return index.width == other.index.width
        && index.height == other.index.height
        && strips.differences(other.strips).stream()
            .allMatch(strip -> strips.get(strip).isNowhereCheaperThan(other.strips.get(strip)));
  }

  boolean hasCosts() {
    return strips.cells().anyMatch(strip -> strips.get(strip).hasCosts());
  }

  private int placeOf(Cell cell) {
    index.requireInside(cell);
    return cell.y() * index.width + cell.x();
  }
}
