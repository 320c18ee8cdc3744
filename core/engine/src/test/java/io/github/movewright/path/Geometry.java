package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import java.util.Comparator;
import java.util.stream.Stream;

/** Squares and hexagons as shapes on a plane, in floating point. */
public final class Geometry {
  private Geometry() {}

  public static Cell cellAt(double x, double y, Movement movement) {
    Cell corner = new Cell((int) Math.floor(x), (int) Math.floor(y));
    return Stream.of(corner, corner.plus(1, 0), corner.plus(0, 1), corner.plus(1, 1))
        .min(Comparator.comparingDouble(cell -> length(cell.x() - x, cell.y() - y, movement)))
        .orElseThrow();
  }

  public static double length(double dx, double dy, Movement movement) {
    return Math.sqrt(dx * dx + dy * dy + (movement == Movement.HEX ? dx * dy : 0));
  }

  static int hexSteps(Cell one, Cell other) {
    int dx = one.x() - other.x();
    int dy = one.y() - other.y();
    return (Math.abs(dx) + Math.abs(dy) + Math.abs(dx + dy)) / 2;
  }
}
