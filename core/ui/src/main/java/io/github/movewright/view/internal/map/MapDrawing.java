package io.github.movewright.view.internal.map;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Terrain;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Draws a terrain and its layers. All cells of one shade are one shape, so a large map stays a
 * small document.
 */
public final class MapDrawing {
  // Whole numbers keep path data short, and these make a hexagon regular to a quarter of a percent.
  private static final int SIDE = 52;
  private static final int HEX_HEIGHT = 60;
  private static final int HEX_ROW = 45;
  private static final String HEXAGON = "m0 15l26-15 26 15v30l-26 15-26-15z";
  private static final int MARGIN = 14;
  // Beyond so many cells to a side, lines between them and numbers in them would be a blur.
  private static final int LONGEST_DETAILED_SIDE = 40;
  // Beyond so many, a hexagon is too small to tell from a brick, and bricks join into long runs.
  private static final int LONGEST_SIDE_IN_HEXAGONS = 200;
  private static final int SHADES = 8;
  private static final int COVERED = -1;
  private static final int MUD = 0xB9783F;

  private final MapLayers layers;
  private final MapWindow window;
  private final double width;
  private final double height;
  private final boolean detailed;
  private final boolean hexagons;
  private final List<Picture> parts = new ArrayList<>();

  private MapDrawing(MapLayers layers) {
    this.layers = layers;
    window = new MapWindow(layers);
    width = window.widthInHalves() * SIDE / 2.0;
    height =
        layers.hexes()
            ? (window.height() - 1.0) * HEX_ROW + HEX_HEIGHT
            : (double) window.height() * SIDE;
    detailed = Math.max(width, height) <= LONGEST_DETAILED_SIDE * SIDE;
    hexagons = layers.hexes() && Math.max(width, height) <= LONGEST_SIDE_IN_HEXAGONS * SIDE;
  }

  /** Returns a panel that holds the picture. */
  public static Panel panel(MapLayers layers) {
    return new MapDrawing(layers).panel();
  }

  private Panel panel() {
    Terrain terrain = layers.terrain();
    fillOpen(cell -> 1, (shape, one) -> shape.withFill(Colour.PLAIN).withOpacity(0.1));
    drawField();
    // With no numbers, the field's shades are all that shows it, and costs would hide them.
    if (detailed || layers.field() == null) {
      drawCosts(terrain);
    }
    fill(cell -> terrain.isOpen(cell) ? 0 : 1, (shape, one) -> shape.withFill(Colour.GREY));
    if (layers.view() != null) {
      fill(
          cell -> layers.hides(cell) ? 0 : 1,
          (shape, one) -> shape.withFill(Colour.YELLOW).withOpacity(0.25));
      fill(cell -> layers.hides(cell) ? 1 : 0, (shape, one) -> shape.withFill(0).withOpacity(0.55));
    }
    if (detailed) {
      drawLines();
      drawDistances();
    }
    drawRoute();
    return Panel.of(1, 1, only -> Tile.empty())
        .withTitle(window.caption())
        .withPicture(
            width + 2 * MARGIN, height + 2 * MARGIN, Picture.of(parts).moved(MARGIN, MARGIN));
  }

  private void drawCosts(Terrain terrain) {
    double highest = highest(terrain::cost);
    fillOpen(
        cell ->
            terrain.cost(cell) > 1 ? shade(Math.log(terrain.cost(cell)) / Math.log(highest)) : 0,
        (shape, shade) -> shape.withFill(MUD).withOpacity(0.35 + 0.45 * shade / SHADES));
    fillOpen(
        cell -> terrain.cost(cell) < 1 ? 1 : 0,
        (shape, one) -> shape.withFill(Colour.GREEN).withOpacity(0.3));
  }

  private void drawField() {
    double farthest = Math.max(highest(layers::distance), Double.MIN_VALUE);
    fillOpen(
        cell -> layers.reaches(cell) ? shade(1 - layers.distance(cell) / farthest) : 0,
        (shape, shade) -> shape.withFill(Colour.BLUE).withOpacity(0.18 + 0.5 * shade / SHADES));
  }

  private void drawRoute() {
    List<Cell> route = layers.route();
    if (route.isEmpty()) {
      return;
    }
    // On a large map the line must stay wide enough to see.
    double size = Math.max(SIDE, Math.max(width, height) / LONGEST_DETAILED_SIDE);
    if (route.size() > 1) {
      double[] points = new double[2 * route.size()];
      Arrays.setAll(
          points, i -> i % 2 == 0 ? centreX(route.get(i / 2)) : centreY(route.get(i / 2)));
      parts.add(Picture.line(points).withStroke(Colour.YELLOW, size / 7));
      parts.add(marker("G", route.get(route.size() - 1), size, Colour.RED));
    }
    parts.add(marker("S", route.get(0), size, Colour.GREEN));
  }

  private void drawLines() {
    String lines = window.cells().map(cell -> outline(cell, 1)).collect(Collectors.joining());
    if (!lines.isEmpty()) {
      parts.add(Picture.path(lines).withStroke(0, 2).withOpacity(0.3));
    }
  }

  private void drawDistances() {
    Set<Cell> onRoute = new HashSet<>(layers.route());
    for (Cell cell : window.cells().toList()) {
      if (layers.reaches(cell) && !onRoute.contains(cell)) {
        String label = layers.label(cell);
        double size = SIDE * Math.min(0.36, 1.4 / label.length());
        parts.add(Picture.text(label, centreX(cell), centreY(cell), size));
      }
    }
  }

  private Picture marker(String letter, Cell cell, double size, Colour colour) {
    return Picture.of(
            Picture.circle(0, 0, 0.36 * size).withFill(colour),
            Picture.text(letter, 0, 0, 0.44 * size).bold().withFill(0))
        .moved(centreX(cell), centreY(cell));
  }

  /** Draws shades that the walls will cover, so that a run need not end at each wall. */
  private void fillOpen(ToIntFunction<Cell> shadeOf, BiFunction<Picture, Integer, Picture> style) {
    fill(cell -> layers.terrain().isOpen(cell) ? shadeOf.applyAsInt(cell) : COVERED, style);
  }

  /** Draws the cells of each shade above 0 as one shape, joining those of a row if it can. */
  private void fill(ToIntFunction<Cell> shadeOf, BiFunction<Picture, Integer, Picture> style) {
    Map<Integer, StringBuilder> outlines = new TreeMap<>();
    for (int row = 0; row < window.height(); row++) {
      List<Cell> cells = window.row(row).toList();
      int[] shades = cells.stream().mapToInt(shadeOf).toArray();
      for (int first = 0, last; first < shades.length; first = last + 1) {
        int shade = shades[first];
        last = shade > 0 && !hexagons ? lastOfRun(shades, first) : first;
        if (shade > 0) {
          outlines
              .computeIfAbsent(shade, unused -> new StringBuilder())
              .append(outline(cells.get(first), last - first + 1));
        }
      }
    }
    outlines.forEach((shade, data) -> parts.add(style.apply(Picture.path(data.toString()), shade)));
  }

  private static int lastOfRun(int[] shades, int first) {
    int last = first;
    for (int next = first + 1; next < shades.length; next++) {
      if (shades[next] == shades[first]) {
        last = next;
      } else if (shades[next] != COVERED) {
        break;
      }
    }
    return last;
  }

  /** Returns the path data of a hexagon, or of so many cells of a row as one rectangle. */
  private String outline(Cell first, int cells) {
    if (hexagons) {
      return "M" + left(first) + " " + top(first) + HEXAGON;
    }
    long across = (long) cells * SIDE;
    int down = layers.hexes() ? HEX_ROW : SIDE;
    long top = top(first) + (layers.hexes() ? (HEX_HEIGHT - HEX_ROW) / 2 : 0);
    return "M" + left(first) + " " + top + "h" + across + "v" + down + "h-" + across + "z";
  }

  private double highest(ToDoubleFunction<Cell> value) {
    return window.cells().mapToDouble(value).filter(Double::isFinite).max().orElse(0);
  }

  private static int shade(double fraction) {
    return 1 + (int) Math.round(fraction * (SHADES - 1));
  }

  private long left(Cell cell) {
    return window.halvesAcross(cell) * (SIDE / 2L);
  }

  private long top(Cell cell) {
    return (long) window.rowsDown(cell) * (layers.hexes() ? HEX_ROW : SIDE);
  }

  private double centreX(Cell cell) {
    return left(cell) + SIDE / 2.0;
  }

  private double centreY(Cell cell) {
    return top(cell) + (layers.hexes() ? HEX_HEIGHT : SIDE) / 2.0;
  }
}
