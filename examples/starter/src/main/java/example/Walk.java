package example;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Terrain;
import java.util.List;

/** The pathfinder alone: the shortest way round two hedges. */
final class Walk {
  public static void main(String[] args) {
    List<String> garden = List.of(".#...", ".#.#.", "...#.");
    Terrain terrain = Terrain.of(5, 3, (x, y) -> garden.get(y).charAt(x) == '.');
    Pathfinder pathfinder = Pathfinder.of(terrain, Movement.FOUR_WAY);

    Route route = pathfinder.shortest(new Cell(0, 0), new Cell(4, 2)).orElseThrow();
    System.out.println(route.cells());
    System.out.println(route.steps() + " steps");
  }
}
