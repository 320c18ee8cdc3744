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
 * Draws a pathfinder's terrain with a route, a range, a distance field or a field of view on it, as
 * text or as SVG. Immutable.
 *
 * <pre>{@code
 * Pathfinder paths = Pathfinder.of(Terrain.parse("..#.\n...."), Movement.EIGHT_WAY);
 * Route route = paths.shortest(hero, exit).orElseThrow();
 * System.out.println(PathDiagram.of(paths, route).toText());
 * }</pre>
 *
 * <p>Along a side of more than 80 cells, only the part around what is marked is drawn. A cell
 * outside the terrain is an {@link IndexOutOfBoundsException}.
 */
public final class PathDiagram {
  private final MapLayers layers;

  private PathDiagram(MapLayers layers) {
    this.layers = layers;
  }

  /** Returns the diagram of a route. */
  public static PathDiagram of(Pathfinder paths, Route route) {
    return new PathDiagram(MapLayers.of(paths, null, null)).withRoute(route.cells());
  }

  /** Returns the diagram of a range or a field, with the distance of each cell that it reaches. */
  public static PathDiagram of(Pathfinder paths, DistanceField field) {
    return new PathDiagram(MapLayers.of(paths, Objects.requireNonNull(field, "field"), null));
  }

  /** Returns the diagram of a field of view, in which all other cells are hidden. */
  public static PathDiagram ofFieldOfView(Pathfinder paths, Set<Cell> seen) {
    return new PathDiagram(MapLayers.of(paths, null, Set.copyOf(seen)));
  }

  /**
   * Returns this diagram with a route through some cells, in place of any other. They need not be
   * neighbours, so a {@linkplain Pathfinder#straightened straightened} route will do.
   */
  public PathDiagram withRoute(List<Cell> cells) {
    return new PathDiagram(layers.withRoute(List.copyOf(cells)));
  }

  /**
   * Returns lines of text, with {@code \n} between them and none at the end. A route is {@code S},
   * {@code *} and {@code G}, a blocked cell {@code #}, and an open one {@code .}, or {@code ~} if
   * it costs more than 1 and {@code ,} if less. If a part is left out, the first line says what is
   * shown.
   */
  public String toText() {
    return new MapText(layers).text();
  }

  /** Returns an SVG document, in which dear cells are brown and cheap ones green. */
  public String toSvg() {
    return SvgPainter.paint(Screen.of(MapDrawing.panel(layers)));
  }

  /** Returns the {@linkplain #toText text}. */
  @Override
  public String toString() {
    return toText();
  }
}
