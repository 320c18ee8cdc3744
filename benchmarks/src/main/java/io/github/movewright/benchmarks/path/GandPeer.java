package io.github.movewright.benchmarks.path;

import com.github.tommyettinger.gand.Int2UndirectedGraph;
import com.github.tommyettinger.gand.utils.Heuristic;
import com.github.tommyettinger.gdcrux.PointI2;
import io.github.movewright.grid.Cell;

/** gand's A* on its graph for grids. */
final class GandPeer extends Peer<PointI2> {
  final Int2UndirectedGraph graph;
  private final Heuristic<PointI2> heuristic = (from, to) -> estimate(from.x - to.x, from.y - to.y);

  GandPeer(char[][] map, MoveRules rules) {
    super(rules);
    graph = new Int2UndirectedGraph(map, '.', 1);
    forEachEdge(
        map,
        (x, y, toX, toY, length) ->
            graph.addEdge(new PointI2(x, y), new PointI2(toX, toY), length));
  }

  @Override
  PointI2 node(Cell cell) {
    return new PointI2(cell.x(), cell.y());
  }

  @Override
  Cell cell(PointI2 point) {
    return new Cell(point.x, point.y);
  }

  @Override
  Iterable<PointI2> route(PointI2 start, PointI2 goal) {
    return graph.algorithms().findShortestPath(start, goal, heuristic);
  }
}
