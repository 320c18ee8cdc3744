package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.path.internal.grid.Ways;

/**
 * Prices straight lines between the centres of cells: by the length that lies in each cell, times
 * its cost. A line can be walked if the cells that it crosses follow each other by legal steps.
 */
final class LineCosts {
  private static final int NO_WAY = -1;

  private final FlatMap map;
  private final CellIndex index;
  private final StepRules rules;
  private final boolean hexes;

  LineCosts(FlatMap map, StepRules rules) {
    this.map = map;
    this.rules = rules;
    index = map.index;
    hexes = rules.neighbours() == Neighbourhood.HEX;
  }

  /** Returns the cost of the line between two cells, or infinity if it cannot be walked. */
  double of(int from, int to) {
    int dx = index.x(to) - index.x(from);
    int dy = index.y(to) - index.y(from);
    double cost = 0;
    double extras = 0;
    double entered = 0;
    for (int cell = from; cell != to; ) {
      SideCrossing exit =
          exit(index.x(cell) - index.x(from), index.y(cell) - index.y(from), dx, dy);
      int way = wayOut(cell, exit, dx, dy);
      extras += way == NO_WAY ? CostMap.BLOCKED : extra(cell, way);
      if (extras == CostMap.BLOCKED) {
        return CostMap.BLOCKED;
      }
      double left = (double) exit.distance / exit.speed;
      cost += (left - entered) * map.costs.of(cell);
      entered = left;
      cell += index.offset(way);
    }
    return (cost + (1 - entered) * map.costs.of(to)) * Math.sqrt(dot(dx, dy, dx, dy) / 2.0)
        + extras;
  }

  /**
   * Returns where the line from 0,0 to dx,dy leaves the cell x,y: by the side that it meets first.
   */
  private SideCrossing exit(long x, long y, long dx, long dy) {
    SideCrossing first = new SideCrossing(NO_WAY, NO_WAY, 1, 0);
    int sides = hexes ? Neighbourhood.HEX.ways : Neighbourhood.FOUR.ways;
    for (; sides != 0; sides &= sides - 1) {
      int way = Integer.numberOfTrailingZeros(sides);
      long speed = dot(dx, dy, Ways.dx(way), Ways.dy(way));
      long distance = 1 + dot(x, y, Ways.dx(way), Ways.dy(way));
      long later = distance * first.speed - first.distance * speed;
      if (speed > 0 && later < 0) {
        first = new SideCrossing(way, NO_WAY, distance, speed);
      } else if (speed > 0 && later == 0) {
        first =
            speed > first.speed
                ? new SideCrossing(way, first.way, distance, speed)
                : new SideCrossing(first.way, way, first.distance, first.speed);
      }
    }
    return first;
  }

  /** Returns the step by which a line leaves a cell, or none if it grazes one that it may not. */
  private int wayOut(int cell, SideCrossing exit, long dx, long dy) {
    int other = exit.otherWay;
    if (other == NO_WAY) {
      return exit.way;
    }
    if (rules.neighbours().passesCorners()) {
      return Ways.between(exit.way, other);
    }
    if (extra(cell, exit.way) + extra(cell, other) == CostMap.BLOCKED) {
      return NO_WAY;
    }
    // A line that runs along the side between two hexagons pays for the dearer.
    boolean alongSide = dot(dx, dy, Ways.dx(other), Ways.dy(other)) == exit.speed;
    double dearer =
        map.costs.of(cell + index.offset(other)) - map.costs.of(cell + index.offset(exit.way));
    return alongSide && dearer > 0 ? other : exit.way;
  }

  private double extra(int cell, int way) {
    return Ways.has(rules.ways(map.openAround(cell)), way)
        ? rules.extra(index, cell, cell + index.offset(way))
        : CostMap.BLOCKED;
  }

  /** Returns twice the dot product, which is whole even where the axes meet at 60 degrees. */
  private long dot(long x, long y, long otherX, long otherY) {
    return 2 * (x * otherX + y * otherY) + (hexes ? x * otherY + y * otherX : 0);
  }

  /**
   * A side that a line crosses after {@code distance / speed} of its length. At a corner it meets
   * another side too.
   */
  private record SideCrossing(int way, int otherWay, long distance, long speed) {}
}
