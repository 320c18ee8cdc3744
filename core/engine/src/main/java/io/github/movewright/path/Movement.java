package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.Neighbourhood;

/** The steps that a route may take. */
public enum Movement {
  /** Up, right, down and left, each of length 1. */
  FOUR_WAY(Neighbourhood.FOUR),
  /** Those, and diagonals of length √2. {@link Corners} says which diagonals a wall forbids. */
  EIGHT_WAY(Neighbourhood.EIGHT),
  /** The same eight steps, but a diagonal has length 1, as for a king in chess. */
  KING(Neighbourhood.KING),
  /**
   * Six steps of length 1 between hexagons, in axial coordinates: the four straight ones, and 1,-1
   * and -1,1. Each row lies half a cell to the right of the one above it; {@link OffsetRows}
   * converts a map that is drawn as a rectangle.
   */
  HEX(Neighbourhood.HEX);

  final Neighbourhood neighbours;

  Movement(Neighbourhood neighbours) {
    this.neighbours = neighbours;
  }

  /**
   * Returns the length of a shortest route between two cells if there were no walls, as for the
   * range of a spell.
   */
  public double distance(Cell from, Cell to) {
    return neighbours.distance((long) to.x() - from.x(), (long) to.y() - from.y());
  }
}
