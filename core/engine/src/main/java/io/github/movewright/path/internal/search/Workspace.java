package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A flat map and the searches that run on it, for one query at a time. It picks the fastest search
 * for each query, and builds those with large tables only when they are first needed.
 */
public final class Workspace {
  // The pool holds an idle workspace by this reference. It is made once, not for each query.
  final Reference<Workspace> softly = new SoftReference<>(this);
  final FlatMap map;
  private final CellIndex index;
  private final VisitMarks marks;
  private final GridBreadthFirst breadthFirst;
  private final BitboardFirstStep bitboard;
  private final HadlockSearch hadlock;
  private @Nullable JumpPointSearch jumps;
  private @Nullable RowRuns runs;
  private @Nullable SearchTree tree;

  Workspace(CostMap terrain) {
    map = new FlatMap(terrain);
    index = map.index;
    marks = map.marks;
    breadthFirst = new GridBreadthFirst(map);
    bitboard = new BitboardFirstStep(map);
    hadlock = new HadlockSearch(map);
  }

  /** Returns a cheapest route between two cells. */
  public Answer<Route> shortest(Cell start, Cell goal, GridQuery query) {
    int from = index.checked(start);
    int to = index.checked(goal);
    if (!marks.isFresh(from)) {
      return NoRoute.blocked("start", start);
    }
    if (!marks.isFresh(to)) {
      return NoRoute.blocked("goal", goal);
    }
    if (!isUniform(query)) {
      Answer<Route> answer = cheapest(from, new int[] {to}, query);
      return answer.isImpossible() ? NoRoute.between(start, goal) : answer;
    }
    Neighbourhood neighbours = query.rules().neighbours();
    QueryBudget budget = query.budget();
    if (neighbours == Neighbourhood.FOUR && map.isScattered()) {
      return hadlock.between(start, goal, budget);
    }
    if (jumps == null) {
      jumps = budget.allocate(bytes(JumpPointSearch.BYTES_A_CELL), () -> new JumpPointSearch(map));
    }
    return jumps == null ? budget.stopped() : jumps.between(start, goal, neighbours, budget);
  }

  /** Returns a cheapest route to a cell that is one step from a target. */
  public Answer<Route> nextTo(int start, int target, GridQuery query) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    int[] around = new int[Ways.ALL];
    int count = 0;
    for (int ways = query.rules().ways(map.lookAround(target)); ways != 0; ways &= ways - 1) {
      around[count] = target + index.offset(Integer.numberOfTrailingZeros(ways));
      count += query.rules().extra(index, around[count], target) == CostMap.BLOCKED ? 0 : 1;
    }
    Answer<Route> answer = cheapest(start, Arrays.copyOf(around, count), query);
    return answer.isImpossible() ? NoRoute.nextTo(index.cell(start), index.cell(target)) : answer;
  }

  /** Returns a cheapest route to the reachable cell that is nearest to a target. */
  public Answer<Route> closestTo(int start, int target, GridQuery query) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    // The nearest open cell can mostly be reached, and then there is no need to visit every cell.
    ClosestCells closest = new ClosestCells(index, query.rules().neighbours(), target);
    Answer<Route> direct =
        marks.isFresh(target)
            ? shortest(index.cell(start), index.cell(target), query)
            : closest.open(marks, query.budget()).flatMap(goals -> cheapest(start, goals, query));
    if (!direct.isImpossible()) {
      return direct;
    }
    return search(
        query,
        false,
        search ->
            search
                .cover(new int[] {start}, false, Double.POSITIVE_INFINITY)
                .flatMap(reached -> search.routeTo(closest.reached(reached))));
  }

  /** Returns a cheapest route to any of some cells. */
  public Answer<Route> nearest(int start, int[] goals, GridQuery query) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    if (goals.length == 0) {
      return NoRoute.noGoal();
    }
    if (!isBreadthFirst(query)) {
      return cheapest(start, goals, query);
    }
    marks.setGoals(goals);
    Answer<Route> answer = breadthFirst.nearest(start, marks::isGoal, query.budget());
    marks.clearGoals(goals);
    return answer;
  }

  /** Returns a cheapest route to any cell that passes a test. */
  public Answer<Route> nearest(int start, IntPredicate isGoal, GridQuery query) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    return isBreadthFirst(query)
        ? breadthFirst.nearest(start, isGoal, query.budget())
        : search(query, query.needsExactOrder(), search -> search.nearest(start, isGoal));
  }

  /** Returns the second cell of the route that {@code nearest} would give. */
  public Answer<Cell> firstStep(int start, int[] goals, GridQuery query) {
    if (isBreadthFirst(query) && query.budget().isUnlimited() && marks.isFresh(start)) {
      int step = bitboard.firstStep(start, goals);
      if (step != BitboardFirstStep.NOT_NEARBY) {
        return new Answer.Found<>(index.cell(step));
      }
    }
    return nearest(start, goals, query).map(Routes::firstStep);
  }

  /** Returns the costs between every cell and the nearest source, going from it or towards it. */
  public Answer<Distances> distances(int[] sources, boolean towards, GridQuery query) {
    int[] open = Arrays.stream(sources).filter(marks::isFresh).toArray();
    if (open.length == 0) {
      return new Answer.Impossible<>(towards ? "no target is open" : "no source is open");
    }
    if (isBreadthFirst(query)) {
      return steps(open, query.budget());
    }
    return search(
        query,
        query.needsExactOrder() && !towards,
        search -> copy(search.cover(open, towards, Double.POSITIVE_INFINITY), query));
  }

  /** Returns the costs of going to the cells that cost at most so much. */
  public Answer<Distances> reachable(int start, double mostCost, GridQuery query) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    return search(
        query, false, search -> copy(search.cover(new int[] {start}, false, mostCost), query));
  }

  /** Returns the cells at which a route turns, once it is straightened. */
  public Answer<List<Cell>> straightened(int[] route, GridQuery query) {
    return marks.isFresh(route[0])
        ? new PathSmoothing(map, route, query).waypoints()
        : NoRoute.blocked("start", index.cell(route[0]));
  }

  /** Prepares landmarks on the terrain that the map shows. */
  public Answer<Landmarks> landmarks(CostMap terrain, GridQuery query) {
    Landmarks empty =
        query
            .budget()
            .allocate(bytes(Landmarks.BYTES_A_CELL), () -> new Landmarks(terrain, query.rules()));
    return empty == null ? query.budget().stopped() : empty.fill(this, query);
  }

  private Answer<Distances> steps(int[] sources, QueryBudget budget) {
    if (!budget.allowsAnySearch() || !map.hasLongRuns()) {
      return breadthFirst.distances(sources, budget);
    }
    if (runs == null) {
      runs = budget.allocate(bytes(RowRuns.BYTES_A_CELL), () -> new RowRuns(map));
    }
    Answer<Distances> answer = runs == null ? budget.stopped() : runs.distances(sources, budget);
    return answer == null ? breadthFirst.distances(sources, budget) : answer;
  }

  /**
   * Goes without the landmarks if a step has opened since they were measured. Only a step that a
   * route as cheap as the one found could take matters, so a query asks about no others.
   */
  private Answer<Route> cheapest(int start, int[] goals, GridQuery query) {
    Landmarks landmarks = query.landmarks();
    if (landmarks == null || query.rules().test() == null || goals.length == 0) {
      return byAStar(start, goals, query);
    }
    CellBox around = CellBox.around(index, goals.length, goal -> goals[goal]);
    DoublePredicate hasOpenedWithin =
        steps -> landmarks.areOutdatedBy(query.rules(), around.routesFrom(index, start, steps));
    // A limit on depth might stop the search at a long way round, with no route to go by.
    int depth = query.budget().depthBound();
    if (depth == Integer.MAX_VALUE || !hasOpenedWithin.test(depth)) {
      Answer<Route> answer = byAStar(start, goals, query);
      if (!answer.isFound() || !hasOpenedWithin.test(mostSteps(answer.orElseThrow().cost()))) {
        return answer;
      }
    }
    return byAStar(start, goals, new GridQuery(query.rules(), null, query.budget()));
  }

  /** Returns a number of steps that no route of this cost can exceed. */
  private double mostSteps(double cost) {
    return map.costs.least() == 0 ? Double.POSITIVE_INFINITY : cost / map.costs.least() + 1;
  }

  private Answer<Route> byAStar(int start, int[] allGoals, GridQuery query) {
    Landmarks landmarks = query.landmarks();
    int[] goals = landmarks == null ? allGoals : landmarks.inRegionOf(start, allGoals);
    if (goals.length == 0) {
      return NoRoute.noGoalFrom(index.cell(start));
    }
    GridHeuristic heuristic = new GridHeuristic(map, start, goals, query);
    // Reading a mark is mostly a cache miss, and most queries have one goal.
    int first = goals[0];
    IntPredicate isGoal = goals.length == 1 ? cell -> cell == first : marks::isGoal;
    marks.setGoals(goals);
    Answer<Route> answer =
        search(
            query,
            query.needsExactOrder(),
            search -> search.nearest(start, goals, isGoal, heuristic));
    marks.clearGoals(goals);
    return answer;
  }

  /** Runs one search, whose tree is wiped afterwards. */
  <T> Answer<T> search(GridQuery query, boolean exactOrder, Function<GridAStar, Answer<T>> run) {
    if (tree == null) {
      tree = query.budget().allocate(bytes(SearchTree.BYTES_A_CELL), () -> new SearchTree(map));
    }
    if (tree == null) {
      return query.budget().stopped();
    }
    Answer<T> answer = run.apply(new GridAStar(map, tree, query, exactOrder));
    tree.wipe();
    return answer;
  }

  private Answer<Distances> copy(Answer<SearchTree> search, GridQuery query) {
    return search.flatMap(reached -> CostDistances.of(reached, index, query.budget()));
  }

  /** Returns whether every step in one direction is like every other, so that ties abound. */
  private boolean isUniform(GridQuery query) {
    return query.rules().areStandard() && map.costs.areAllOne();
  }

  private boolean isBreadthFirst(GridQuery query) {
    return query.rules().neighbours() == Neighbourhood.FOUR && isUniform(query);
  }

  private long bytes(long bytesACell) {
    return bytesACell * index.size;
  }
}
