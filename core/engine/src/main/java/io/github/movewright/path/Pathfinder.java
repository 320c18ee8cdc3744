package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.path.internal.search.Distances;
import io.github.movewright.path.internal.search.GridQuery;
import io.github.movewright.path.internal.search.Landmarks;
import io.github.movewright.path.internal.search.QueryBudget;
import io.github.movewright.path.internal.search.Routes;
import io.github.movewright.path.internal.search.Workspace;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes and distances on a {@link Terrain}, by whichever method is fastest there.
 *
 * <pre>{@code
 * Terrain terrain = Terrain.of(80, 25, (x, y) -> tiles[y][x] != WALL);
 * Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
 * List<Cell> cells = paths.avoiding(guards).shortest(hero, exit).orElseThrow().cells();
 * }</pre>
 *
 * <p>Shortest and nearest mean least in {@linkplain Route#cost cost}, to within one part in
 * 10<sup>10</sup>. That is length where all cells cost 1. Of equally good routes, the same query on
 * an equal terrain always gets the same one, unless it is {@linkplain #prepared prepared}. A
 * blocked start is {@linkplain Answer.Impossible impossible}, and a cell outside the terrain is an
 * {@link IndexOutOfBoundsException} that names the cell and the size.
 *
 * <p>A pathfinder is immutable and safe to share between threads. A query costs what it visits,
 * and, if it follows one on a changed copy of the terrain, the cells that differ.
 */
public final class Pathfinder {
  // Three cells that cost 0.1 add up to a hair over 0.3, and are still within that range.
  private static final double ROUNDING = 1 + 1e-10;

  private final Terrain terrain;
  private final Movement movement;
  private final StepRules rules;
  private final Limits limits;
  private final @Nullable Landmarks landmarks;

  private Pathfinder(
      Terrain terrain,
      Movement movement,
      StepRules rules,
      Limits limits,
      @Nullable Landmarks landmarks) {
    this.terrain = terrain;
    this.movement = movement;
    this.rules = rules;
    this.limits = Objects.requireNonNull(limits, "limits");
    this.landmarks = landmarks;
  }

  /**
   * Returns a pathfinder with no limits. The first for a terrain builds tables in proportion to its
   * size; later ones, for it or for any changed copy of it, use the same tables and cost nothing.
   */
  public static Pathfinder of(Terrain terrain, Movement movement) {
    Objects.requireNonNull(movement, "movement");

    StepRules rules = new StepRules(movement.neighbours, Corners.BOTH_OPEN.openSides);
    terrain.workspaces.warmUp(terrain.map, rules);
    return new Pathfinder(terrain, movement, rules, Limits.none(), null);
  }

  /** Returns the terrain, in which avoided cells are blocked. */
  public Terrain terrain() {
    return terrain;
  }

  /** Returns the kind of steps that routes take. */
  public Movement movement() {
    return movement;
  }

  /**
   * Returns this pathfinder with other limits on each query.
   *
   * <ul>
   *   <li>A state is a cell that a search takes from its queue. Cells that it jumps over are free.
   *   <li>Depth is the steps of a route. A query stops if its answer has more, or cannot be known
   *       without looking further.
   *   <li>Time and interruption are checked at least every 512 cells.
   *   <li>Memory is that of the answer's field, and of any table that the query has to build.
   * </ul>
   */
  public Pathfinder within(Limits limits) {
    return new Pathfinder(terrain, movement, rules, limits, landmarks);
  }

  /** Returns this pathfinder with another rule for diagonal steps past walls. */
  public Pathfinder withCorners(Corners corners) {
    return with(
        terrain,
        new StepRules(rules.neighbours(), corners.openSides, rules.test(), rules.extraCost()));
  }

  /**
   * Returns a pathfinder that takes only the steps that pass a test, for ledges, doors and walls
   * between cells. A wall between two cells has to refuse the diagonals that cross it too. The test
   * replaces any earlier one; join two with {@link BiPredicate#and}.
   *
   * @param allowed asked during queries about the two ends of a step that is otherwise legal,
   *     diagonal ones too. Each query asks afresh.
   */
  public Pathfinder withSteps(BiPredicate<? super Cell, ? super Cell> allowed) {
    Objects.requireNonNull(allowed, "allowed");
    return with(
        terrain, new StepRules(rules.neighbours(), rules.openSides(), allowed, rules.extraCost()));
  }

  /**
   * Returns a pathfinder whose steps cost more than their cells do, for slopes, currents and doors
   * that take time. The function replaces any earlier one.
   *
   * <pre>{@code
   * Pathfinder hills = Pathfinder.of(Terrain.of(80, 25, (x, y) -> true), Movement.FOUR_WAY)
   *     .withExtraCost((from, to) -> to.y() < from.y() ? 2 : 0);
   * }</pre>
   *
   * @param extra asked afresh during queries about the two ends of a legal step. It gives what to
   *     add, whatever the step's length: from 0 to 10<sup>100</sup>, or infinity to forbid the
   *     step. Anything else makes the query throw an {@link IllegalArgumentException}.
   */
  public Pathfinder withExtraCost(ToDoubleBiFunction<? super Cell, ? super Cell> extra) {
    Objects.requireNonNull(extra, "extra");
    return with(terrain, new StepRules(rules.neighbours(), rules.openSides(), rules.test(), extra));
  }

  /**
   * Returns a pathfinder with these rules and limits on another terrain, such as a changed copy.
   */
  public Pathfinder withTerrain(Terrain other) {
    return with(Objects.requireNonNull(other, "terrain"), rules);
  }

  /**
   * Returns a pathfinder to which these cells too are blocked. It costs only those cells, so make
   * one for a single query. If the walker's own cell is among them, use {@link #avoidingOthers}.
   */
  public Pathfinder avoiding(Collection<Cell> cells) {
    Terrain narrowed = terrain;
    for (Cell cell : cells) {
      narrowed = narrowed.withBlocked(cell);
    }
    return new Pathfinder(narrowed, movement, rules, limits, landmarks);
  }

  /**
   * Returns a pathfinder that is {@link #avoiding} the cells of some units. The walker's own cell
   * may be among them, and is left as it is.
   */
  public Pathfinder avoidingOthers(Cell walker, Collection<Cell> units) {
    terrain.map.index().requireInside(walker);
    return avoiding(units.stream().filter(unit -> !unit.equals(walker)).toList());
  }

  /**
   * Returns a pathfinder that has measured the whole terrain once, and so finds routes over costs
   * several times faster. Its routes are as cheap, but it may choose another among equals; the same
   * calls always lead to the same choice. It keeps 68 bytes a cell.
   *
   * <p>It helps {@link #shortest}, {@link #nextTo}, {@link #closestTo}, and {@code nearest} with up
   * to eight goals. It gains little where all costs are nearly alike.
   *
   * <p>What {@link #avoiding}, {@link #withTerrain} and the like return is still prepared as long
   * as no cell is cheaper, and no step newly legal, than when it was prepared. Preparing again then
   * costs nothing. Each query asks again about the steps near its route that {@link #withSteps} had
   * refused, and goes unprepared if one has opened. Preparing counts as one query: if a limit stops
   * it, this pathfinder is returned as it is, so call {@link #within} afterwards.
   */
  public Pathfinder prepared() {
    if (isPrepared()) {
      return this;
    }
    return ask((workspace, query) -> workspace.landmarks(terrain.map, query))
        .found()
        .map(found -> new Pathfinder(terrain, movement, rules, limits, found))
        .orElse(this);
  }

  /** Returns whether this pathfinder is still {@linkplain #prepared prepared}. */
  public boolean isPrepared() {
    return landmarks != null;
  }

  /** Returns a shortest route between two cells. It has no steps if they are the same. */
  public Answer<Route> shortest(Cell start, Cell goal) {
    terrain.map.index().requireInside(start);
    terrain.map.index().requireInside(goal);
    return ask((workspace, query) -> workspace.shortest(start, goal, query));
  }

  /**
   * Returns a shortest route to a cell that is one legal step from a target, or would be if the
   * target were open: the way to a door, a chest or an enemy.
   */
  public Answer<Route> nextTo(Cell start, Cell target) {
    int from = indexOf(start);
    int to = indexOf(target);
    return ask((workspace, query) -> workspace.nextTo(from, to, query));
  }

  /**
   * Returns a shortest route to a target, or else to the reachable cell that is nearest to it as
   * the crow flies, or in steps on hexes. Of equally near cells it takes the cheapest.
   */
  public Answer<Route> closestTo(Cell start, Cell target) {
    int from = indexOf(start);
    int to = indexOf(target);
    return ask((workspace, query) -> workspace.closestTo(from, to, query));
  }

  /**
   * Returns a shortest route to the nearest of the goals, whatever their order. Blocked goals are
   * never reached. Four-way, where all cells cost 1 and no test limits the steps, ties are broken
   * as on a {@link Plane}.
   */
  public Answer<Route> nearest(Cell start, Collection<Cell> goals) {
    int from = indexOf(start);
    int[] to = indicesOf(goals);
    return ask((workspace, query) -> workspace.nearest(from, to, query));
  }

  /** Returns a shortest route to the nearest open cell that passes a test. */
  public Answer<Route> nearest(Cell start, CellTest goal) {
    Objects.requireNonNull(goal, "goal");
    int from = indexOf(start);
    CellIndex index = terrain.map.index();
    IntPredicate isGoal = cell -> CellFunctions.isGoal(goal, index.x(cell), index.y(cell));
    return ask(
        QueryBudget.unbatched(limits),
        (workspace, query) -> workspace.nearest(from, isGoal, query));
  }

  /** Returns the cell to step on next for the nearest goal, or the start if it is a goal. */
  public Answer<Cell> firstStep(Cell start, Collection<Cell> goals) {
    int from = indexOf(start);
    int[] to = indicesOf(goals);
    return ask((workspace, query) -> workspace.firstStep(from, to, query));
  }

  /** Returns the first step towards the nearest open cell that passes a test. */
  public Answer<Cell> firstStep(Cell start, CellTest goal) {
    return nearest(start, goal).map(Routes::firstStep);
  }

  /**
   * Returns the cells that cost at most so much to go to, with the route to each: a unit's range.
   *
   * @throws IllegalArgumentException if the cost is negative or NaN
   */
  public Answer<DistanceField> reachable(Cell start, double mostCost) {
    if (!(mostCost >= 0)) {
      throw new IllegalArgumentException("a range is a cost of 0 or more, but got " + mostCost);
    }
    int from = indexOf(start);
    return field(
        ask((workspace, query) -> workspace.reachable(from, mostCost * ROUNDING, query)), false);
  }

  /**
   * Returns the cost of going from the nearest of the sources to every cell. Blocked sources are
   * left out, and with no open source the answer is impossible.
   */
  public Answer<DistanceField> distances(Collection<Cell> sources) {
    int[] from = indicesOf(sources);
    return field(ask((workspace, query) -> workspace.distances(from, false, query)), false);
  }

  /**
   * Returns the cost of going from every cell to the nearest of the targets. A walker who follows
   * {@link DistanceField#stepBack} pays just that. Blocked targets are left out, and with no open
   * target the answer is impossible.
   */
  public Answer<DistanceField> distancesTo(Collection<Cell> targets) {
    int[] to = indicesOf(targets);
    return field(ask((workspace, query) -> workspace.distances(to, true, query)), true);
  }

  /**
   * Returns the cells at which to turn, for a walker who goes in straight lines at any angle; the
   * first and last are the route's. Each line crosses only cells that follow each other by legal
   * steps, and the whole costs no more to walk than the route. A line pays for the length that lies
   * in each cell, and the extra cost of each of those steps. A shorter way may exist elsewhere. The
   * answer is impossible if a step of the route is no such line here.
   */
  public Answer<List<Cell>> straightened(Route route) {
    int[] cells = indicesOf(route.cells());
    return ask((workspace, query) -> workspace.straightened(cells, query));
  }

  @Override
  public String toString() {
    return "Pathfinder[" + terrain.map.index() + ", " + movement + ", " + limits + "]";
  }

  private Pathfinder with(Terrain newTerrain, StepRules newRules) {
    boolean stillPrepared = landmarks != null && landmarks.holdFor(newTerrain.map, newRules);
    return new Pathfinder(newTerrain, movement, newRules, limits, stillPrepared ? landmarks : null);
  }

  private <T> Answer<T> ask(BiFunction<Workspace, GridQuery, Answer<T>> question) {
    // A test of steps may be slow, and a limit on time should not wait for a batch of them.
    boolean slowSteps = rules.askUser() && !limits.equals(Limits.none());
    return ask(slowSteps ? QueryBudget.unbatched(limits) : QueryBudget.batched(limits), question);
  }

  private <T> Answer<T> ask(
      QueryBudget budget, BiFunction<Workspace, GridQuery, Answer<T>> question) {
    return terrain.workspaces.ask(terrain.map, new GridQuery(rules, landmarks, budget), question);
  }

  private Answer<DistanceField> field(Answer<Distances> answer, boolean towardsSources) {
    return answer.map(
        distances -> new DistanceField(terrain.map.index(), movement, distances, towardsSources));
  }

  private int indexOf(Cell cell) {
    return terrain.map.index().checked(cell);
  }

  private int[] indicesOf(Collection<Cell> cells) {
    Object[] snapshot = cells.toArray();
    int[] indices = new int[snapshot.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = indexOf((Cell) snapshot[i]);
    }
    return indices;
  }
}
