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
  private static final int SHADES = 8;
  private static final int MUD = 0xB9783F;

  private final MapLayers layers;
  private final MapWindow window;
  private final List<Cell> cells;
  private final double width;
  private final double height;
  private final boolean detailed;
  private final List<Picture> parts = new ArrayList<>();

  private MapDrawing(MapLayers layers) {
    this.layers = layers;
    window = new MapWindow(layers);
    cells = window.cells().toList();
    width = window.widthInHalves() * SIDE / 2.0;
    height =
        layers.hexes()
            ? (window.height() - 1.0) * HEX_ROW + HEX_HEIGHT
            : (double) window.height() * SIDE;
    detailed = Math.max(width, height) <= LONGEST_DETAILED_SIDE * SIDE;
  }

  /** Returns a panel that holds the picture. */
  public static Panel panel(MapLayers layers) {
    return new MapDrawing(layers).panel();
  }

  private Panel panel() {
    Terrain terrain = layers.terrain();
    fill(
        cell -> terrain.isOpen(cell) ? 1 : 0,
        (shape, one) -> shape.withFill(Colour.PLAIN).withOpacity(0.1));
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
    if (detailed && !cells.isEmpty()) {
      parts.add(shape(cells, false).withStroke(0, 2).withOpacity(0.3));
    }
    drawDistances();
    drawRoute();
    return Panel.of(1, 1, only -> Tile.empty())
        .withTitle(window.caption())
        .withPicture(
            width + 2 * MARGIN, height + 2 * MARGIN, Picture.of(parts).moved(MARGIN, MARGIN));
  }

  private void drawCosts(Terrain terrain) {
    double highest = highest(terrain::cost);
    fill(
        cell ->
            terrain.isOpen(cell) && terrain.cost(cell) > 1
                ? shade(Math.log(terrain.cost(cell)) / Math.log(highest))
                : 0,
        (shape, shade) -> shape.withFill(MUD).withOpacity(0.35 + 0.45 * shade / SHADES));
    fill(
        cell -> terrain.cost(cell) < 1 ? 1 : 0,
        (shape, one) -> shape.withFill(Colour.GREEN).withOpacity(0.3));
  }

  private void drawField() {
    double farthest = Math.max(highest(layers::distance), Double.MIN_VALUE);
    fill(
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

  private void drawDistances() {
    Set<Cell> onRoute = new HashSet<>(layers.route());
    for (Cell cell : detailed ? cells : List.<Cell>of()) {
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

  /** Draws the cells of each shade above 0 as one shape. */
  private void fill(ToIntFunction<Cell> shadeOf, BiFunction<Picture, Integer, Picture> style) {
    Map<Integer, List<Cell>> byShade = new TreeMap<>();
    for (Cell cell : cells) {
      byShade.computeIfAbsent(shadeOf.applyAsInt(cell), shade -> new ArrayList<>()).add(cell);
    }
    byShade.remove(0);
    byShade.forEach((shade, group) -> parts.add(style.apply(shape(group, true), shade)));
  }

  /** Returns the outlines of cells in reading order, perhaps with the squares of a row joined. */
  private Picture shape(List<Cell> group, boolean joined) {
    StringBuilder data = new StringBuilder();
    for (int first = 0, run; first < group.size(); first += run) {
      Cell cell = group.get(first);
      run = 1;
      while (joined
          && !layers.hexes()
          && first + run < group.size()
          && group.get(first + run).equals(cell.plus(run, 0))) {
        run++;
      }
      long across = (long) run * SIDE;
      data.append('M').append(left(cell)).append(' ').append(top(cell));
      data.append(layers.hexes() ? HEXAGON : "h" + across + "v" + SIDE + "h-" + across + "z");
    }
    return Picture.path(data.toString());
  }

  private double highest(ToDoubleFunction<Cell> value) {
    return cells.stream().mapToDouble(value).filter(Double::isFinite).max().orElse(0);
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
