package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.movingai.MapFile;

/**
 * A Moving AI map with its water. As that format defines it, water can be crossed and left, but not
 * entered from land.
 */
public final class MovingAiMap {
  private final MapFile file;
  private final Terrain land;
  private final Terrain landAndWater;

  MovingAiMap(MapFile file) {
    this.file = file;
    land = Terrain.of(file.width(), file.height(), file::isLand);
    landAndWater =
        file.water().isEmpty()
            ? land
            : Terrain.of(
                file.width(), file.height(), (x, y) -> file.isLand(x, y) || file.isWater(x, y));
  }

  /** Returns the terrain in which only the land is open, as {@link MovingAi#readMap} does. */
  public Terrain land() {
    return land;
  }

  /**
   * Returns a pathfinder to which land and water are open. If there is water, it has a {@linkplain
   * Pathfinder#withSteps test of steps} by which no step leads from land into water, and no
   * diagonal cuts a corner of the shore. Routes that start on land are found faster on {@link
   * #land}.
   */
  public Pathfinder pathfinder(Movement movement) {
    if (file.water().isEmpty()) {
      return Pathfinder.of(land, movement);
    }
    boolean passesCorners = movement.neighbours.passesCorners();
    return Pathfinder.of(landAndWater, movement)
        .withSteps((from, to) -> !entersWater(from, to) && !(passesCorners && cutsShore(from, to)));
  }

  private boolean entersWater(Cell from, Cell to) {
    return file.isLand(from.x(), from.y()) && file.isWater(to.x(), to.y());
  }

  // The published lengths allow a diagonal only where both ways round its corner could be walked.
  private boolean cutsShore(Cell from, Cell to) {
    Cell one = new Cell(to.x(), from.y());
    Cell other = new Cell(from.x(), to.y());
    return entersWater(from, one)
        || entersWater(one, to)
        || entersWater(from, other)
        || entersWater(other, to);
  }
}
