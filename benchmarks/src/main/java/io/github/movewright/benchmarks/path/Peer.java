package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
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
  private static final float DIAGONAL = (float) Math.sqrt(2);

  private final Movement movement;
  private final List<N> ends = new ArrayList<>();

  Peer(Movement movement) {
    this.movement = movement;
  }

  abstract N node(Cell cell);

  abstract Cell cell(N node);

  abstract Iterable<N> route(N start, N goal);

  /** Looks up the ends of the trips, and checks that each route is as long as ours. */
  final Peer<N> readyFor(Course course) {
    Pathfinder ours = Pathfinder.of(course.terrain(), movement);
    for (Trip trip : course.trips()) {
      ends.add(node(trip.start()));
      ends.add(node(trip.goal()));
      double expected = ours.shortest(trip.start(), trip.goal()).orElseThrow().length();
      double length = 0;
      Cell last = trip.start();
      for (N node : route(node(trip.start()), node(trip.goal()))) {
        length += last.distanceTo(cell(node));
        last = cell(node);
      }
      // The peers add in floats, and so may settle for a route that is a hair longer.
      boolean close = Math.abs(length - expected) <= 1e-4 * expected;
      Agreement.require("the length of " + trip, expected, close ? expected : length);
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
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    return movement == Movement.FOUR_WAY
        ? (across + down) * 1.001f
        : Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
  }

  /** Reports each legal step once, in one of its two directions. */
  final void forEachEdge(char[][] map, Edges edges) {
    for (int y = 0; y < map[0].length; y++) {
      for (int x = 0; x < map.length; x++) {
        if (!isOpen(map, x, y)) {
          continue;
        }
        if (isOpen(map, x + 1, y)) {
          edges.add(x, y, x + 1, y, 1);
        }
        if (isOpen(map, x, y + 1)) {
          edges.add(x, y, x, y + 1, 1);
          for (int side = x - 1; movement == Movement.EIGHT_WAY && side <= x + 1; side += 2) {
            if (isOpen(map, side, y) && isOpen(map, side, y + 1)) {
              edges.add(x, y, side, y + 1, DIAGONAL);
            }
          }
        }
      }
    }
  }

  private static boolean isOpen(char[][] map, int x, int y) {
    return x >= 0 && x < map.length && y < map[x].length && map[x][y] != '#';
  }

  /** Takes the edges of a graph. */
  interface Edges {
    void add(int x, int y, int toX, int toY, float length);
  }
}
