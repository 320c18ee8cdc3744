package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Another library's A*, with its graph built.
 *
 * @param <N> its type for a cell
 */
abstract class Peer<N> {
  private static final int[] DX = {-1, 0, 1, -1, 1, 0, -1, 1};
  private static final int[] DY = {-1, -1, -1, 0, 0, 1, 1, 1};

  private final MoveRules rules;
  private final List<N> ends = new ArrayList<>();

  Peer(MoveRules rules) {
    this.rules = rules;
  }

  abstract N node(Cell cell);

  abstract Cell cell(N node);

  abstract Iterable<N> route(N start, N goal);

  /** Looks up the ends of the trips, and checks that each route costs as much as ours. */
  final Peer<N> readyFor(Course course) {
    Pathfinder ours = rules.on(course.terrain());
    for (Trip trip : course.trips()) {
      ends.add(node(trip.start()));
      ends.add(node(trip.goal()));
      double expected = ours.shortest(trip.start(), trip.goal()).orElseThrow().cost();
      double cost = 0;
      Cell last = trip.start();
      for (N node : route(node(trip.start()), node(trip.goal()))) {
        Cell next = cell(node);
        cost += ours.movement().distance(last, next) * course.terrain().cost(next);
        last = next;
      }
      // The peers add in floats, and so may settle for a route that is a hair dearer.
      boolean close = Math.abs(cost - expected) <= 1e-4 * expected;
      Agreement.require("the cost of " + trip, expected, close ? expected : cost);
    }
    return this;
  }

  final void travel(Blackhole sink) {
    for (int end = 0; end < ends.size(); end += 2) {
      sink.consume(route(ends.get(end), ends.get(end + 1)));
    }
  }

  /** The exact distance in the open. Four-way it is nudged up to break ties, the best setting. */
  final float estimate(int dx, int dy) {
    return rules == MoveRules.FOUR_WAY ? rules.distance(dx, dy) * 1.001f : rules.distance(dx, dy);
  }

  /** Reports each legal step, for a directed graph. */
  final void forEachStep(char[][] map, Edges edges) {
    forEachStep(map, 0, edges);
  }

  /** Reports the steps to the right and downwards, for an undirected graph. */
  final void forEachEdge(char[][] map, Edges edges) {
    forEachStep(map, DX.length / 2, edges);
  }

  private void forEachStep(char[][] map, int firstWay, Edges edges) {
    for (int y = 0; y < map[0].length; y++) {
      for (int x = 0; x < map.length; x++) {
        for (int way = firstWay; way < DX.length && isOpen(map, x, y); way++) {
          int toX = x + DX[way];
          int toY = y + DY[way];
          int openSides = (isOpen(map, toX, y) ? 1 : 0) + (isOpen(map, x, toY) ? 1 : 0);
          if (isOpen(map, toX, toY) && rules.allow(x, y, DX[way], DY[way], openSides)) {
            int cost = map[toX][toY] == '.' ? 1 : map[toX][toY] - '0';
            edges.add(x, y, toX, toY, cost * rules.distance(DX[way], DY[way]));
          }
        }
      }
    }
  }

  private static boolean isOpen(char[][] map, int x, int y) {
    return x >= 0 && x < map.length && y >= 0 && y < map[x].length && map[x][y] != '#';
  }

  /** Takes the edges of a graph. */
  interface Edges {
    void add(int x, int y, int toX, int toY, float cost);
  }
}
