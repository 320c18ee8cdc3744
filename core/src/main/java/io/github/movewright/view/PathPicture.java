package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.view.internal.map.MapDrawing;
import io.github.movewright.view.internal.map.MapLayers;
import io.github.movewright.view.internal.map.MapText;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Draws a pathfinder's terrain with a route, a range, a field or a view on it, as text or as SVG.
 * Immutable.
 *
 * <pre>{@code
 * Pathfinder paths = Pathfinder.of(Terrain.parse("..#.\n...."), Movement.EIGHT_WAY);
 * Route route = paths.shortest(hero, exit).orElseThrow();
 * System.out.println(PathPicture.of(paths, route).text());
 * }</pre>
 *
 * <p>Along a side of more than 80 cells, only the part around what is marked is drawn. A cell
 * outside the terrain is an {@link IndexOutOfBoundsException}.
 */
public final class PathPicture {
  private final MapLayers layers;

  private PathPicture(MapLayers layers) {
    this.layers = layers;
  }

  /** Returns the picture of a route. */
  public static PathPicture of(Pathfinder paths, Route route) {
    return new PathPicture(MapLayers.of(paths, null, null)).withRoute(route.cells());
  }

  /** Returns the picture of a range or a field, with the distance of each cell that it reaches. */
  public static PathPicture of(Pathfinder paths, DistanceField field) {
    return new PathPicture(MapLayers.of(paths, Objects.requireNonNull(field, "field"), null));
  }

  /** Returns the picture of a field of view, in which all other cells are hidden. */
  public static PathPicture ofView(Pathfinder paths, Set<Cell> seen) {
    return new PathPicture(MapLayers.of(paths, null, Set.copyOf(seen)));
  }

  /**
   * Returns this picture with a route through some cells, in place of any other. They need not be
   * neighbours, so a {@linkplain Pathfinder#straightened straightened} route will do.
   */
  public PathPicture withRoute(List<Cell> cells) {
    return new PathPicture(layers.withRoute(List.copyOf(cells)));
  }

  /**
   * Returns lines of text, with {@code \n} between them and none at the end. A route is {@code S},
   * {@code *} and {@code G}, a blocked cell {@code #}, and an open one {@code .}, or {@code ~} if
   * it costs more than 1 and {@code ,} if less. If a part is left out, the first line says what is
   * shown.
   */
  public String text() {
    return new MapText(layers).text();
  }

  /** Returns an SVG document, in which dear cells are brown and cheap ones green. */
  public String svg() {
    return SvgPainter.paint(Screen.of(MapDrawing.panel(layers)));
  }

  /** Returns the {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
