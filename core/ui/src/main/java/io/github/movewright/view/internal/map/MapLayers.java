package io.github.movewright.view.internal.map;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a picture of a terrain shows.
 *
 * @param terrain the walls and the costs
 * @param hexes whether its cells are hexagons
 * @param field the distances to show, if any
 * @param view the only cells to show, if not all
 * @param route the cells of a route, or none
 */
public record MapLayers(
    Terrain terrain,
    boolean hexes,
    @Nullable DistanceField field,
    @Nullable Set<Cell> view,
    List<Cell> route) {
  /** Returns layers with no route. */
  public static MapLayers of(
      Pathfinder paths, @Nullable DistanceField field, @Nullable Set<Cell> view) {
    return new MapLayers(paths.terrain(), paths.movement() == Movement.HEX, field, view, List.of());
  }

  /** Returns these layers with another route. */
  public MapLayers withRoute(List<Cell> cells) {
    return new MapLayers(terrain, hexes, field, view, cells);
  }

  /** Returns the cells that must be in the picture. */
  Stream<Cell> marked() {
    return Stream.<Collection<Cell>>of(
            route, field == null ? List.of() : field.cells(), view == null ? List.of() : view)
        .flatMap(Collection::stream);
  }

  boolean hides(Cell cell) {
    return view != null && !view.contains(cell);
  }

  boolean reaches(Cell cell) {
    return field != null && field.reaches(cell);
  }

  double distance(Cell cell) {
    return field == null ? Double.POSITIVE_INFINITY : field.distance(cell);
  }

  /** Returns a reached cell's distance in a few characters. */
  String label(Cell cell) {
    double distance = distance(cell);
    if (distance >= 1 && distance < 1e6) {
      long tenths = Math.round(distance * 10);
      return tenths % 10 == 0 ? Long.toString(tenths / 10) : tenths / 10 + "." + tenths % 10;
    }
    BigDecimal exact = BigDecimal.valueOf(distance);
    if (distance >= 1e6 || (distance > 0 && distance < 0.01)) {
      return exact.round(new MathContext(1)).toString().replace('E', 'e').replace("+", "");
    }
    return exact.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }
}
