package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.search.QueryBudget;
import io.github.movewright.path.internal.search.Workspace;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Finds routes and distances on a {@link Terrain}, by whichever method is fastest there.
 *
 * <pre>{@code
 * Terrain terrain = Terrain.of(80, 25, (x, y) -> tiles[y][x] != WALL);
 * Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
 * List<Cell> cells = paths.avoiding(guards).shortest(hero, exit).orElseThrow().cells();
 * }</pre>
 *
 * <p>Shortest and nearest mean least in {@linkplain Route#cost cost}, which is length where all
 * cells cost 1. Of equally good routes, the same query on an equal terrain always gets the same
 * one. A blocked start is {@linkplain Answer.Impossible impossible}, and a cell outside the terrain
 * is an {@link IndexOutOfBoundsException} that names the cell and the size.
 *
 * <p>A pathfinder is immutable and safe to share between threads. A query costs what it visits.
 */
public final class Pathfinder {
  private final Terrain terrain;
  private final Movement movement;
  private final Limits limits;

  private Pathfinder(Terrain terrain, Movement movement, Limits limits) {
    this.terrain = terrain;
    this.movement = Objects.requireNonNull(movement, "movement");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /**
   * Returns a pathfinder with no limits. The first for a terrain builds tables in proportion to its
   * size; later ones, for it or for any changed copy of it, use the same tables and cost nothing.
   */
  public static Pathfinder of(Terrain terrain, Movement movement) {
    Pathfinder pathfinder = new Pathfinder(terrain, movement, Limits.none());
    terrain.workspaces.prepare(terrain.map);
    return pathfinder;
  }

  /**
   * Returns this pathfinder with other limits on each query. A state is a cell that a search takes
   * from its queue, and depth is the steps of a route.
   */
  public Pathfinder within(Limits limits) {
    return new Pathfinder(terrain, movement, limits);
  }

  /**
   * Returns a pathfinder to which these cells too are blocked. It costs only those cells, so make
   * one for a single query. Leave the walker's own cell out, or its start is blocked.
   */
  public Pathfinder avoiding(Collection<Cell> cells) {
    Terrain narrowed = terrain;
    for (Cell cell : cells) {
      narrowed = narrowed.withBlocked(cell);
    }
    return new Pathfinder(narrowed, movement, limits);
  }

  /** Returns a shortest route between two cells. It has no steps if they are the same. */
  public Answer<Route> shortest(Cell start, Cell goal) {
    terrain.map.index().requireInside(start);
    terrain.map.index().requireInside(goal);
    QueryBudget budget = QueryBudget.batched(limits);
    return ask(budget, workspace -> workspace.shortest(start, goal, movement.neighbours, budget))
        .map(Route::new);
  }

  /**
   * Returns a shortest route to a cell that is one legal step from a target, or would be if the
   * target were open: the way to a door, a chest or an enemy.
   */
  public Answer<Route> nextTo(Cell start, Cell target) {
    int from = terrain.map.index().checked(start);
    int to = terrain.map.index().checked(target);
    QueryBudget budget = QueryBudget.batched(limits);
    return ask(budget, workspace -> workspace.nextTo(from, to, movement.neighbours, budget))
        .map(Route::new);
  }

  /**
   * Returns a shortest route to the nearest of the goals, whatever their order. Blocked goals are
   * never reached. Four-way, where all cells cost 1, ties are broken as on a {@link Plane}.
   */
  public Answer<Route> nearest(Cell start, Collection<Cell> goals) {
    int from = terrain.map.index().checked(start);
    int[] to = indicesOf(goals);
    QueryBudget budget = QueryBudget.batched(limits);
    return ask(budget, workspace -> workspace.nearest(from, to, movement.neighbours, budget))
        .map(Route::new);
  }

  /** Returns a shortest route to the nearest open cell that passes a test. */
  public Answer<Route> nearest(Cell start, CellTest goal) {
    Objects.requireNonNull(goal, "goal");
    int from = terrain.map.index().checked(start);
    CellIndex index = terrain.map.index();
    IntPredicate isGoal = cell -> CellFunctions.isGoal(goal, index.x(cell), index.y(cell));
    QueryBudget budget = QueryBudget.unbatched(limits);
    return ask(budget, workspace -> workspace.nearest(from, isGoal, movement.neighbours, budget))
        .map(Route::new);
  }

  /** Returns the cell to step on next for the nearest goal, or the start if it is a goal. */
  public Answer<Cell> firstStep(Cell start, Collection<Cell> goals) {
    int from = terrain.map.index().checked(start);
    int[] to = indicesOf(goals);
    QueryBudget budget = QueryBudget.batched(limits);
    return ask(budget, workspace -> workspace.firstStep(from, to, movement.neighbours, budget));
  }

  /** Returns the first step towards the nearest open cell that passes a test. */
  public Answer<Cell> firstStep(Cell start, CellTest goal) {
    return nearest(start, goal).map(Route::firstStep);
  }

  /**
   * Returns every cell's distance from the nearest of the sources. Blocked sources are left out,
   * and with no open source the answer is impossible.
   */
  public Answer<DistanceField> distances(Collection<Cell> sources) {
    int[] from = indicesOf(sources);
    QueryBudget budget = QueryBudget.batched(limits);
    return ask(budget, workspace -> workspace.distances(from, movement.neighbours, budget))
        .map(distances -> new DistanceField(terrain.map.index(), distances));
  }

  @Override
  public String toString() {
    return "Pathfinder[" + terrain.map.index() + ", " + movement + ", " + limits + "]";
  }

  private <T> Answer<T> ask(QueryBudget budget, Function<Workspace, Answer<T>> query) {
    return terrain.workspaces.ask(terrain.map, budget, query);
  }

  private int[] indicesOf(Collection<Cell> cells) {
    Object[] snapshot = cells.toArray();
    int[] indices = new int[snapshot.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = terrain.map.index().checked((Cell) snapshot[i]);
    }
    return indices;
  }
}
