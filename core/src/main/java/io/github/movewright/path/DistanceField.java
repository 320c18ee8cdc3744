package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.search.Distances;
import java.util.Optional;

/**
 * How far every cell of a terrain is from the nearest of some sources. One field steers any number
 * of walkers, each step a look-up. A route pays for the cells that it enters, so with costs a
 * walker who steps back to a source pays for that source instead of the cell that it starts on;
 * where sources cost differently, another may be cheaper for it.
 *
 * <p>It is immutable, and a cell outside its terrain is an {@link IndexOutOfBoundsException} that
 * names the cell and the size.
 */
public final class DistanceField {
  private final CellIndex index;
  private final Distances distances;

  DistanceField(CellIndex index, Distances distances) {
    this.index = index;
    this.distances = distances;
  }

  /** Returns whether some route leads from a source to a cell. */
  public boolean reaches(Cell cell) {
    return distance(cell) != Double.POSITIVE_INFINITY;
  }

  /**
   * Returns the {@linkplain Route#cost cost} of the cheapest route from a source to a cell, or
   * infinity if there is none. Where all cells cost 1, that is its length.
   */
  public double distance(Cell cell) {
    return distances.to(index.checked(cell));
  }

  /**
   * Returns the cell one step back along that route, towards its source. A source gives itself, and
   * a cell that is not reached gives nothing.
   */
  public Optional<Cell> stepBack(Cell cell) {
    return reaches(cell)
        ? Optional.of(index.cell(distances.before(index.checked(cell))))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return "DistanceField[" + index + "]";
  }
}
