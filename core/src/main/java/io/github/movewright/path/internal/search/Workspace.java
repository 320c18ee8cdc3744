package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A flat map and the searches that run on it, for one query at a time. It picks the fastest search
 * for each query, and builds those with large tables only when they are first needed.
 */
public final class Workspace {
  static final int BYTES_A_CELL = 7;

  final FlatMap map;
  private final CellIndex index;
  private final VisitMarks marks;
  private final GridBreadthFirst breadthFirst;
  private final BitboardFirstStep bitboard;
  private final HadlockSearch hadlock;
  private @Nullable JumpPointSearch jumps;
  private @Nullable GridAStar aStar;

  Workspace(CostMap terrain) {
    map = new FlatMap(terrain);
    index = map.index;
    marks = map.marks;
    breadthFirst = new GridBreadthFirst(map);
    bitboard = new BitboardFirstStep(map);
    hadlock = new HadlockSearch(map);
  }

  /** Returns a cheapest route between two cells. */
  public Answer<PackedRoute> shortest(
      Cell start, Cell goal, Neighbourhood movement, QueryBudget budget) {
    int from = index.checked(start);
    int to = index.checked(goal);
    if (!marks.isFresh(from)) {
      return NoRoute.blocked("start", start);
    }
    if (!marks.isFresh(to)) {
      return NoRoute.blocked("goal", goal);
    }
    if (!map.costs.areAllOne()) {
      Answer<PackedRoute> answer = nearest(from, new int[] {to}, movement, budget);
      return answer.isImpossible() ? NoRoute.between(start, goal) : answer;
    }
    if (movement == Neighbourhood.FOUR && map.isScattered()) {
      return hadlock.between(start, goal, budget);
    }
    if (jumps == null && hasRoom(JumpPointSearch.BYTES_A_CELL, budget)) {
      jumps = new JumpPointSearch(map);
    }
    return jumps == null ? budget.stopped() : jumps.between(start, goal, movement, budget);
  }

  /** Returns a cheapest route to a cell that is one step from a target. */
  public Answer<PackedRoute> nextTo(
      int start, int target, Neighbourhood movement, QueryBudget budget) {
    int ways = map.waysAround(target) & movement.ways;
    int[] around = new int[Integer.bitCount(ways)];
    for (int found = 0; ways != 0; ways &= ways - 1) {
      around[found++] = target + index.offset(Integer.numberOfTrailingZeros(ways));
    }
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    if (around.length == 0) {
      return NoRoute.nextTo(index.cell(start), index.cell(target));
    }
    marks.setGoals(around);
    Answer<PackedRoute> answer =
        cheapest(
            start, marks::isGoal, GridHeuristic.towards(around, index, movement), movement, budget);
    marks.clearGoals(around);
    return answer.isImpossible() ? NoRoute.nextTo(index.cell(start), index.cell(target)) : answer;
  }

  /** Returns a cheapest route to any of some cells. */
  public Answer<PackedRoute> nearest(
      int start, int[] goals, Neighbourhood movement, QueryBudget budget) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }
    if (goals.length == 0) {
      return NoRoute.noGoal();
    }
    marks.setGoals(goals);
    Answer<PackedRoute> answer =
        isBreadthFirst(movement)
            ? breadthFirst.nearest(start, marks::isGoal, budget)
            : cheapest(
                start,
                marks::isGoal,
                GridHeuristic.towards(goals, index, movement),
                movement,
                budget);
    marks.clearGoals(goals);
    return answer;
  }

  /** Returns a cheapest route to any cell that passes a test. */
  public Answer<PackedRoute> nearest(
      int start, IntPredicate isGoal, Neighbourhood movement, QueryBudget budget) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", index.cell(start));
    }

    return isBreadthFirst(movement)
        ? breadthFirst.nearest(start, isGoal, budget)
        : cheapest(start, isGoal, GridHeuristic.NONE, movement, budget);
  }

  /** Returns the second cell of the route that {@code nearest} would give. */
  public Answer<Cell> firstStep(
      int start, int[] goals, Neighbourhood movement, QueryBudget budget) {
    if (isBreadthFirst(movement) && budget.isUnlimited() && marks.isFresh(start)) {
      int step = bitboard.firstStep(start, goals);
      if (step != BitboardFirstStep.NOT_NEARBY) {
        return new Answer.Found<>(index.cell(step));
      }
    }
    return nearest(start, goals, movement, budget).map(PackedRoute::firstStep);
  }

  /** Returns the costs of going from the nearest source to every cell. */
  public Answer<Distances> distances(int[] sources, Neighbourhood movement, QueryBudget budget) {
    int[] open = Arrays.stream(sources).filter(marks::isFresh).toArray();
    if (open.length == 0) {
      return new Answer.Impossible<>("no source is open");
    }
    if (isBreadthFirst(movement)) {
      return breadthFirst.distances(open, budget);
    }
    GridAStar search = aStar(budget);
    return search == null ? budget.stopped() : search.distances(open, movement, budget);
  }

  private Answer<PackedRoute> cheapest(
      int start,
      IntPredicate goal,
      GridHeuristic estimate,
      Neighbourhood movement,
      QueryBudget budget) {
    GridAStar search = aStar(budget);
    return search == null
        ? budget.stopped()
        : search.nearest(start, goal, estimate, movement, budget);
  }

  private @Nullable GridAStar aStar(QueryBudget budget) {
    if (aStar == null && hasRoom(GridAStar.BYTES_A_CELL, budget)) {
      aStar = new GridAStar(map);
    }
    return aStar;
  }

  private boolean isBreadthFirst(Neighbourhood movement) {
    return movement == Neighbourhood.FOUR && map.costs.areAllOne();
  }

  private boolean hasRoom(long bytesACell, QueryBudget budget) {
    return budget.reserve(bytesACell * index.size);
  }
}
