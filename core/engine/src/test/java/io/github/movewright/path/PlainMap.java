package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.movewright.grid.Cell;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;

/** A map as a bare array, with Dijkstra's algorithm as a textbook has it, to check against. */
final class PlainMap {
  static final double NEVER = Double.POSITIVE_INFINITY;

  static final Percentage ROUNDING = withinPercentage(1e-8);

  final int width;
  final int height;
  private final double[][] costs;
  private final Movement movement;
  private Corners corners = Corners.BOTH_OPEN;
  // One step in so many is forbidden, or none.
  private int ledgeRarity;
  // What a step costs more for each level that it climbs.
  private double climb;

  /** Draws a map: scattered walls or long ones, at any density, with or without costs. */
  PlainMap(Random random, Movement movement, boolean withCosts) {
    this.movement = movement;
    int shape = random.nextInt(8);
    width = 1 + random.nextInt(shape == 0 ? 500 : shape == 1 ? 5 : 30);
    height = 1 + random.nextInt(shape == 1 ? 500 : shape == 0 ? 5 : 30);
    costs = new double[height][width];
    double density = Math.pow(random.nextDouble(), shape < 2 ? 8 : 2) * 0.45;
    double least = random.nextInt(3) * 0.5;
    for (Cell cell : cells()) {
      double cost = withCosts && random.nextBoolean() ? least + random.nextInt(8) * 0.7 : 1;
      set(cell, random.nextDouble() < density ? NEVER : cost);
    }
    for (int walls = shape < 2 ? 0 : random.nextInt(8); walls > 0; walls--) {
      int across = random.nextInt(2);
      Stream.iterate(anyCell(random), this::contains, cell -> cell.plus(across, 1 - across))
          .limit(random.nextInt(20))
          .forEach(cell -> set(cell, NEVER));
    }
  }

  /** Gives half of the maps another rule for corners, or one-way steps, or both. */
  PlainMap withAnyRules(Random random) {
    if (random.nextBoolean()) {
      corners = Corners.values()[random.nextInt(3)];
      ledgeRarity = random.nextBoolean() ? 0 : 2 + random.nextInt(8);
    }
    return this;
  }

  /** Gives a third of the maps slopes. */
  PlainMap withAnySlopes(Random random) {
    climb = random.nextInt(3) == 0 ? 0.7 * (1 + random.nextInt(4)) : 0;
    return this;
  }

  Pathfinder pathfinder() {
    Pathfinder level = Pathfinder.of(terrain(), movement).withCorners(corners);
    Pathfinder paths = climb == 0 ? level : level.withExtraCost(this::uphill);
    return ledgeRarity == 0 ? paths : paths.withSteps(this::isNoLedge);
  }

  Pathfinder maybePrepared(Random random) {
    return random.nextInt(3) == 0 ? pathfinder().prepared() : pathfinder();
  }

  Terrain terrain() {
    return Terrain.ofCosts(width, height, (x, y) -> costs[y][x]);
  }

  List<Cell> cells() {
    return IntStream.range(0, width * height)
        .mapToObj(i -> new Cell(i % width, i / width))
        .toList();
  }

  Cell anyCell(Random random) {
    return new Cell(random.nextInt(width), random.nextInt(height));
  }

  List<Cell> someCells(Random random) {
    return Stream.generate(() -> anyCell(random))
        .limit(random.nextInt(8) == 0 ? 10 : 1 + random.nextInt(4))
        .toList();
  }

  void set(Cell cell, double cost) {
    costs[cell.y()][cell.x()] = cost;
  }

  double cost(Cell cell) {
    return contains(cell) ? costs[cell.y()][cell.x()] : NEVER;
  }

  /** Returns whether the step would be legal if both its ends were open. */
  boolean touches(Cell from, Cell to) {
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    if (Math.max(Math.abs(dx), Math.abs(dy)) != 1 || !isNoLedge(from, to)) {
      return false;
    }
    if (dx == 0 || dy == 0 || movement == Movement.FOUR_WAY || movement == Movement.HEX) {
      return dx == 0 || dy == 0 || (movement == Movement.HEX && dx == -dy);
    }
    boolean one = cost(from.plus(dx, 0)) != NEVER;
    boolean other = cost(from.plus(0, dy)) != NEVER;
    return corners == Corners.ANY || (corners == Corners.ONE_OPEN ? one || other : one && other);
  }

  double stepCost(Cell from, Cell to) {
    return touches(from, to) && cost(from) != NEVER
        ? cost(to) * length(from, to) + uphill(from, to)
        : NEVER;
  }

  Map<Cell, Double> distances(Collection<Cell> sources) {
    return dijkstra(sources, this::stepCost);
  }

  Map<Cell, Double> distancesTo(Collection<Cell> targets) {
    return dijkstra(targets, (later, earlier) -> stepCost(earlier, later));
  }

  /** Checks that a route is legal, and has the ends, the cost and the length that it should. */
  void assertWalks(Route route, Cell start, Collection<Cell> ends, double expected) {
    List<Cell> cells = route.cells();
    assertThat(cells.get(0)).isEqualTo(start);
    assertThat(cells.get(route.steps())).isEqualTo(route.end()).isIn(ends);
    double cost = 0;
    double length = 0;
    for (int step = 1; step < cells.size(); step++) {
      cost += stepCost(cells.get(step - 1), cells.get(step));
      length += length(cells.get(step - 1), cells.get(step));
    }
    assertThat(cost).isCloseTo(expected, ROUNDING).isCloseTo(route.cost(), ROUNDING);
    assertThat(route.length()).isCloseTo(length, ROUNDING);
  }

  private Map<Cell, Double> dijkstra(
      Collection<Cell> sources, BiFunction<Cell, Cell, Double> edge) {
    Map<Cell, Double> settled = new HashMap<>();
    PriorityQueue<Map.Entry<Cell, Double>> queue =
        new PriorityQueue<>(Map.Entry.comparingByValue());
    sources.stream().filter(cell -> cost(cell) != NEVER).forEach(c -> queue.add(Map.entry(c, 0.0)));
    while (!queue.isEmpty()) {
      Map.Entry<Cell, Double> best = queue.remove();
      if (settled.putIfAbsent(best.getKey(), best.getValue()) == null) {
        for (int around = 0; around < 9; around++) {
          Cell next = best.getKey().plus(around % 3 - 1, around / 3 - 1);
          double cost = edge.apply(best.getKey(), next);
          if (cost != NEVER && !settled.containsKey(next)) {
            queue.add(Map.entry(next, best.getValue() + cost));
          }
        }
      }
    }
    return settled;
  }

  private double length(Cell from, Cell to) {
    return movement == Movement.EIGHT_WAY ? from.distanceTo(to) : 1;
  }

  private double uphill(Cell from, Cell to) {
    return climb
        * Math.max(
            0, (to.x() * 7 + to.y() * to.y()) % 4 - (from.x() * 7 + from.y() * from.y()) % 4);
  }

  private boolean isNoLedge(Cell from, Cell to) {
    int mixed = ((from.x() * 31 + from.y()) * 131 + to.x() * 7 + to.y() * 3) * 0x9E3779B1;
    return ledgeRarity == 0 || (mixed >>> 8) % ledgeRarity != 0;
  }

  private boolean contains(Cell cell) {
    return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
  }
}
