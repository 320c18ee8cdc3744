package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.PackedCellList;
import io.github.movewright.path.internal.search.Distances;
import io.github.movewright.path.internal.search.Routes;
import java.util.List;
import java.util.Optional;

/**
 * The cheapest routes between many cells and a few sources. One field steers any number of walkers,
 * each step a look-up.
 *
 * <p>The routes of {@link Pathfinder#distances} and {@link Pathfinder#reachable} lead from a source
 * to a cell, and those of {@link Pathfinder#distancesTo} from a cell to a source. The two differ
 * where cells have costs or steps go one way, so walkers who head for the sources need the latter.
 *
 * <p>It is immutable, and a cell outside its terrain is an {@link IndexOutOfBoundsException} that
 * names the cell and the size.
 */
public final class DistanceField {
  private final CellIndex index;
  private final Movement movement;
  private final Distances distances;
  private final boolean towardsSources;

  DistanceField(CellIndex index, Movement movement, Distances distances, boolean towardsSources) {
    this.index = index;
    this.movement = movement;
    this.distances = distances;
    this.towardsSources = towardsSources;
  }

  /** Returns whether the field has a route for a cell. */
  public boolean reaches(Cell cell) {
    return distance(cell) != Double.POSITIVE_INFINITY;
  }

  /** Returns the cells that the field reaches, sources included, in reading order. */
  public List<Cell> cells() {
    return new PackedCellList(distances.cells().mapToLong(index::packed).toArray());
  }

  /**
   * Returns the {@linkplain Route#cost cost} of a cell's route, or infinity if it has none. Where
   * all cells cost 1, that is its length.
   */
  public double distance(Cell cell) {
    return distances.to(index.checked(cell));
  }

  /**
   * Returns the neighbour on a cell's route, one step nearer to its source. A source gives itself,
   * and a cell that is not reached gives nothing.
   */
  public Optional<Cell> stepBack(Cell cell) {
    return reaches(cell)
        ? Optional.of(index.cell(distances.before(index.checked(cell))))
        : Optional.empty();
  }

  /** Returns a cell's whole route, in the order in which it is walked. */
  public Optional<Route> route(Cell cell) {
    if (!reaches(cell)) {
      return Optional.empty();
    }
    return Optional.of(
        Routes.of(distances, index.checked(cell), towardsSources, index, movement.neighbours));
  }

  @Override
  public String toString() {
    return "DistanceField[" + index + "]";
  }
}
