package io.github.movewright.benchmarks.path;

import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import squidpony.squidai.graph.Heuristic;
import squidpony.squidai.graph.UndirectedGraph;
import squidpony.squidmath.Coord;

/** SquidLib's A*, with its pool of coordinates as large as the map and one list reused. */
final class SquidLibPeer extends Peer<Coord> {
  private final UndirectedGraph<Coord> graph = new UndirectedGraph<>();
  private final ArrayList<Coord> path = new ArrayList<>();
  private final Heuristic<Coord> heuristic = (from, to) -> estimate(from.x - to.x, from.y - to.y);

  // Its ready-made grid graph cuts corners and gives diagonals a length of 1, so is not used.
  SquidLibPeer(char[][] map, MoveRules rules) {
    super(rules);
    Coord.expandPoolTo(map.length, map[0].length);
    for (int y = 0; y < map[0].length; y++) {
      for (int x = 0; x < map.length; x++) {
        if (map[x][y] != '#') {
          graph.addVertex(Coord.get(x, y));
        }
      }
    }
    forEachEdge(
        map,
        (x, y, toX, toY, length) -> graph.addEdge(Coord.get(x, y), Coord.get(toX, toY), length));
  }

  @Override
  Coord node(Cell cell) {
    return Coord.get(cell.x(), cell.y());
  }

  @Override
  Cell cell(Coord coord) {
    return new Cell(coord.x, coord.y);
  }

  @Override
  Iterable<Coord> route(Coord start, Coord goal) {
    path.clear();
    graph.algorithms().findShortestPath(start, goal, path, heuristic);
    return path;
  }
}
