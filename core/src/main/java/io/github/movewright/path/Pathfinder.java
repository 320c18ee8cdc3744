package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;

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
    terrain.workspaces.prepare(terrain);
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
    terrain.layout.requireInside(start.x(), start.y());
    terrain.layout.requireInside(goal.x(), goal.y());
    Meter meter = Meter.batched(limits);
    return ask(meter, workspace -> workspace.shortest(start, goal, movement, meter));
  }

  /**
   * Returns a shortest route to a cell that is one legal step from a target, or would be if the
   * target were open: the way to a door, a chest or an enemy.
   */
  public Answer<Route> nextTo(Cell start, Cell target) {
    int from = terrain.layout.checkedIndex(start);
    int to = terrain.layout.checkedIndex(target);
    Meter meter = Meter.batched(limits);
    return ask(meter, workspace -> workspace.nextTo(from, to, movement, meter));
  }

  /**
   * Returns a shortest route to the nearest of the goals, whatever their order. Blocked goals are
   * never reached. Four-way, where all cells cost 1, ties are broken as on a {@link Plane}.
   */
  public Answer<Route> nearest(Cell start, Collection<Cell> goals) {
    int from = terrain.layout.checkedIndex(start);
    int[] to = indicesOf(goals);
    Meter meter = Meter.batched(limits);
    return ask(meter, workspace -> workspace.nearest(from, to, movement, meter));
  }

  /** Returns a shortest route to the nearest open cell that passes a test. */
  public Answer<Route> nearest(Cell start, CellTest goal) {
    Objects.requireNonNull(goal, "goal");
    int from = terrain.layout.checkedIndex(start);
    Meter meter = Meter.unbatched(limits);
    return ask(meter, workspace -> workspace.nearest(from, goal, movement, meter));
  }

  /** Returns the cell to step on next for the nearest goal, or the start if it is a goal. */
  public Answer<Cell> firstStep(Cell start, Collection<Cell> goals) {
    int from = terrain.layout.checkedIndex(start);
    int[] to = indicesOf(goals);
    Meter meter = Meter.batched(limits);
    return ask(meter, workspace -> workspace.firstStep(from, to, movement, meter));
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
    Meter meter = Meter.batched(limits);
    return ask(meter, workspace -> workspace.distances(from, movement, meter));
  }

  @Override
  public String toString() {
    return "Pathfinder[" + terrain.layout + ", " + movement + ", " + limits + "]";
  }

  // If the query throws, the workspace is left half used, and so is dropped.
  private <T> Answer<T> ask(Meter meter, Function<Workspace, Answer<T>> query) {
    Workspace workspace = terrain.workspaces.take(terrain, meter);
    if (workspace == null) {
      return meter.stopped();
    }
    Answer<T> answer = query.apply(workspace);
    terrain.workspaces.putBack(workspace);
    return answer;
  }

  private int[] indicesOf(Collection<Cell> cells) {
    Object[] snapshot = cells.toArray();
    int[] indices = new int[snapshot.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = terrain.layout.checkedIndex((Cell) snapshot[i]);
    }
    return indices;
  }
}
