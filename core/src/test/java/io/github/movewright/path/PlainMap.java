package io.github.movewright.path;

import static io.github.movewright.path.Movement.EIGHT_WAY;

import io.github.movewright.grid.Cell;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map as a bare array, with Dijkstra's algorithm as a textbook has it, to check against. */
final class PlainMap {
  static final double NEVER = Double.POSITIVE_INFINITY;

  final int width;
  final int height;
  private final double[][] costs;
  private final Movement movement;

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
    double length = from.distanceTo(to);
    return length == 1
        || (length == Math.sqrt(2)
            && movement == EIGHT_WAY
            && cost(new Cell(from.x(), to.y())) != NEVER
            && cost(new Cell(to.x(), from.y())) != NEVER);
  }

  double stepCost(Cell from, Cell to) {
    return touches(from, to) ? cost(to) * from.distanceTo(to) : NEVER;
  }

  Map<Cell, Double> distances(Collection<Cell> sources) {
    Map<Cell, Double> settled = new HashMap<>();
    PriorityQueue<Map.Entry<Cell, Double>> queue =
        new PriorityQueue<>(Map.Entry.comparingByValue());
    sources.stream().filter(cell -> cost(cell) != NEVER).forEach(c -> queue.add(Map.entry(c, 0.0)));
    while (!queue.isEmpty()) {
      Map.Entry<Cell, Double> best = queue.remove();
      if (settled.putIfAbsent(best.getKey(), best.getValue()) == null) {
        for (int around = 0; around < 9; around++) {
          Cell next = best.getKey().plus(around % 3 - 1, around / 3 - 1);
          double cost = stepCost(best.getKey(), next);
          if (cost != NEVER && !settled.containsKey(next)) {
            queue.add(Map.entry(next, best.getValue() + cost));
          }
        }
      }
    }
    return settled;
  }

  private boolean contains(Cell cell) {
    return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
  }
}
