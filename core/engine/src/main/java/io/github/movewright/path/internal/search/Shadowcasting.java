package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.Neighbourhood;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Symmetric shadowcasting from one cell, as Albert Ford describes it. The plane is cut into
 * sectors, eight for squares and six for hexagons, in each of which the row at some depth has the
 * columns 0 to that depth. An opaque cell shades its whole width at its own depth, and a clear cell
 * is seen if its centre is in the light.
 */
public final class Shadowcasting {
  private static final List<Sector> OCTANTS =
      List.of(
          new Sector(0, -1, 1, 0),
          new Sector(0, -1, -1, 0),
          new Sector(0, 1, 1, 0),
          new Sector(0, 1, -1, 0),
          new Sector(1, 0, 0, 1),
          new Sector(1, 0, 0, -1),
          new Sector(-1, 0, 0, 1),
          new Sector(-1, 0, 0, -1));
  private static final List<Sector> SEXTANTS =
      List.of(
          new Sector(1, 0, -1, 1),
          new Sector(0, 1, -1, 0),
          new Sector(-1, 1, 0, -1),
          new Sector(-1, 0, 1, -1),
          new Sector(0, -1, 1, 0),
          new Sector(1, -1, 0, 1));

  private final Neighbourhood shape;
  private final int openSides;
  private final List<Sector> sectors;
  private final Cell viewer;
  private final double radius;
  private final Predicate<Cell> exists;
  private final Predicate<Cell> opaque;

  /**
   * Takes how many of the two cells beside a diagonal must be clear, and a viewer. It asks whether
   * a cell is opaque only if it exists and is within a radius.
   */
  public Shadowcasting(
      Neighbourhood shape,
      int openSides,
      Cell viewer,
      double radius,
      Predicate<Cell> exists,
      Predicate<Cell> opaque) {
    this.shape = shape;
    this.openSides = openSides;
    this.viewer = viewer;
    this.radius = radius;
    this.exists = exists;
    this.opaque = opaque;
    sectors = shape == Neighbourhood.HEX ? SEXTANTS : OCTANTS;
  }

  /** Returns the cells in view, in reading order. */
  public Set<Cell> fieldOfView() {
    Set<Cell> seen = new TreeSet<>(List.of(viewer));
    Deque<Beam> beams = new ArrayDeque<>();
    for (Sector sector : sectors) {
      beams.add(new Beam(1, new Slope(0, 1), new Slope(1, 1)));
      while (!beams.isEmpty()) {
        cross(sector, beams.removeLast(), seen, beams);
      }
    }
    return Collections.unmodifiableSet(seen);
  }

  /**
   * Returns whether the centre of a cell is in the light. A line that grazes opaque cells is, as
   * long as they all lie on one side of it.
   */
  public boolean sees(Cell target) {
    long dx = (long) target.x() - viewer.x();
    long dy = (long) target.y() - viewer.y();
    Sector sector = sectors.stream().filter(one -> one.holds(dx, dy)).findFirst().orElseThrow();
    long depth = sector.depth(dx, dy);
    long column = sector.column(dx, dy);
    return isClear(sector, depth, column, 0) || isClear(sector, depth, column, 1);
  }

  /** Follows Bresenham's line, rounding halves up with a bias of 0 and down with one of 1. */
  private boolean isClear(Sector sector, long endDepth, long endColumn, int bias) {
    long column = 0;
    long error = endDepth - bias;
    for (long depth = 1; depth <= endDepth; depth++) {
      error += 2 * endColumn;
      if (error >= 2 * endDepth) {
        error -= 2 * endDepth;
        column++;
        if (isPinched(sector, depth, column)) {
          return false;
        }
      }
      if (depth < endDepth && isOpaque(sector, depth, column)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the rule on corners forbids the diagonal into a cell from the row before. */
  private boolean isPinched(Sector sector, long depth, long column) {
    if (openSides == 0 || column == 0) {
      return false;
    }
    int clearSides =
        (isOpaque(sector, depth - 1, column) ? 0 : 1)
            + (isOpaque(sector, depth, column - 1) ? 0 : 1);
    return clearSides < openSides
        && !isOpaque(sector, depth, column)
        && !isOpaque(sector, depth - 1, column - 1);
  }

  private boolean isOpaque(Sector sector, long depth, long column) {
    return opaque.test(viewer.plus((int) sector.dx(depth, column), (int) sector.dy(depth, column)));
  }

  /** Lights the cells of one row, and passes on what gets between the opaque ones. */
  private void cross(Sector sector, Beam beam, Set<Cell> seen, Deque<Beam> onward) {
    long depth = beam.depth;
    long last = beam.to.column(depth, 1);
    Slope gap = null;
    Slope edge = beam.from;
    for (long column = beam.from.column(depth, 0); column <= last; column++) {
      Cell cell = inRange(sector.dx(depth, column), sector.dy(depth, column));
      boolean shades = cell == null || opaque.test(cell);
      if (cell != null && shades) {
        seen.add(cell);
      }
      // The light up to this slope comes into the cell by the diagonal.
      Slope diagonal = new Slope(2 * column - 1, 2 * depth - 2);
      if (!shades && edge.isBelow(diagonal) && isPinched(sector, depth, column)) {
        if (gap != null) {
          onward.add(new Beam(depth + 1, gap, edge));
          gap = null;
        }
        edge = diagonal;
        shades = !diagonal.isBelow(beam.to);
      }
      if (cell != null && !shades && new Beam(depth, edge, beam.to).holdsCentreOf(column)) {
        seen.add(cell);
      }
      if (shades && gap != null) {
        onward.add(new Beam(depth + 1, gap, edge));
        gap = null;
      } else if (!shades && gap == null) {
        gap = edge;
      }
      edge = new Slope(2 * column + 1, 2 * depth);
    }
    if (gap != null) {
      onward.add(new Beam(depth + 1, gap, beam.to));
    }
  }

  private @Nullable Cell inRange(long dx, long dy) {
    long x = viewer.x() + dx;
    long y = viewer.y() + dy;
    Cell cell = new Cell((int) x, (int) y);
    boolean wraps = cell.x() != x || cell.y() != y;
    boolean near = Math.sqrt((double) shape.squaredRange(dx, dy)) <= radius;
    return !wraps && near && exists.test(cell) ? cell : null;
  }

  /** A sector, by what one more row and one more column add to x and y. */
  private record Sector(int rowX, int rowY, int columnX, int columnY) {
    long dx(long depth, long column) {
      return depth * rowX + column * columnX;
    }

    long dy(long depth, long column) {
      return depth * rowY + column * columnY;
    }

    long depth(long dx, long dy) {
      return (dx * columnY - dy * columnX) / determinant();
    }

    long column(long dx, long dy) {
      return (dy * rowX - dx * rowY) / determinant();
    }

    boolean holds(long dx, long dy) {
      return column(dx, dy) >= 0 && column(dx, dy) <= depth(dx, dy);
    }

    private int determinant() {
      return rowX * columnY - rowY * columnX;
    }
  }

  /** So many columns in so many rows, as a fraction, since rounding would break the symmetry. */
  private record Slope(long columns, long rows) {
    /** Returns the column at a depth, rounding halves as {@link #isClear} does. */
    long column(long depth, int bias) {
      return (2 * depth * columns + rows - bias) / (2 * rows);
    }

    boolean isBelow(Slope other) {
      return columns * other.rows < other.columns * rows;
    }
  }

  /** The light that reaches a row between two slopes. */
  private record Beam(long depth, Slope from, Slope to) {
    boolean holdsCentreOf(long column) {
      return column * from.rows >= depth * from.columns && column * to.rows <= depth * to.columns;
    }
  }
}
