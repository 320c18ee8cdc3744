package io.github.movewright.benchmarks.path;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.movewright.grid.Cell;

/** gdx-ai's indexed A*, with connections made in advance and one path object reused. */
final class GdxAiPeer extends Peer<GdxAiPeer.Tile> {
  private final Tile[][] tiles;
  private final IndexedAStarPathFinder<Tile> finder;
  private final DefaultGraphPath<Tile> path = new DefaultGraphPath<>();
  private final Heuristic<Tile> heuristic = (from, to) -> estimate(from.x - to.x, from.y - to.y);

  GdxAiPeer(char[][] map, MoveRules rules) {
    super(rules);
    tiles = new Tile[map.length][map[0].length];
    int count = 0;
    for (int y = 0; y < map[0].length; y++) {
      for (int x = 0; x < map.length; x++) {
        if (map[x][y] != '#') {
          tiles[x][y] = new Tile(x, y, count++, rules == MoveRules.FOUR_WAY ? 4 : 8);
        }
      }
    }
    forEachStep(
        map,
        (x, y, toX, toY, cost) ->
            tiles[x][y].links.add(new Link(tiles[x][y], tiles[toX][toY], cost)));
    finder = new IndexedAStarPathFinder<>(new Tiles(count));
  }

  @Override
  Tile node(Cell cell) {
    return tiles[cell.x()][cell.y()];
  }

  @Override
  Cell cell(Tile tile) {
    return new Cell(tile.x, tile.y);
  }

  @Override
  Iterable<Tile> route(Tile start, Tile goal) {
    path.clear();
    finder.searchNodePath(start, goal, heuristic, path);
    return path;
  }

  /** A node of the graph. */
  static final class Tile {
    private final int x;
    private final int y;
    private final int index;
    private final Array<Connection<Tile>> links;

    Tile(int x, int y, int index, int mostLinks) {
      this.x = x;
      this.y = y;
      this.index = index;
      links = new Array<>(mostLinks);
    }
  }

  private static final class Link extends DefaultConnection<Tile> {
    private final float cost;

    Link(Tile from, Tile to, float cost) {
      super(from, to);
      this.cost = cost;
    }

    @Override
    public float getCost() {
      return cost;
    }
  }

  private record Tiles(int count) implements IndexedGraph<Tile> {
    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
      return tile.links;
    }

    @Override
    public int getIndex(Tile tile) {
      return tile.index;
    }

    @Override
    public int getNodeCount() {
      return count;
    }
  }
}
