package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CellSpan;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.util.function.IntPredicate;

/** A* for any costs, movement and goals. With no estimate it is Dijkstra's algorithm. */
final class GridAStar {
  static final int BYTES_A_CELL = Double.BYTES + Integer.BYTES + 1;

  // Just enough over 1 to outweigh rounding, so that of equally good cells the one nearest to the
  // goal goes first. Otherwise a search in the open would visit every one of the shortest routes.
  private static final double TIE_BREAK = 1 + 1e-11;
  private static final int EXHAUSTED = -1;
  private static final int STOPPED = -2;
  private static final byte SETTLED = 8;

  private final FlatMap map;
  private final CellIndex index;
  private final VisitMarks marks;
  private final CellHeap heap = new CellHeap();
  // These hold only for cells that the marks show as visited, and so need no wiping.
  private final double[] costTo;
  private final int[] stepsTo;
  private final byte[] waysIn;
  private int visited;
  // A cheap route may have many steps and a dear one few, so a limit on depth stops the search
  // only when no cell within that depth is waiting.
  private int waitingWithinDepth;

  GridAStar(FlatMap map) {
    this.map = map;
    index = map.index;
    marks = map.marks;
    costTo = new double[index.size];
    stepsTo = new int[index.size];
    waysIn = new byte[index.size];
  }

  Answer<PackedRoute> nearest(
      int start,
      IntPredicate goal,
      GridHeuristic estimate,
      Neighbourhood movement,
      QueryBudget budget) {
    int end = search(new int[] {start}, goal, estimate, movement, budget);
    Answer<PackedRoute> answer =
        switch (end) {
          case STOPPED -> budget.stopped();
          case EXHAUSTED -> NoRoute.noGoalFrom(index.cell(start));
          default -> budget.found(route(end));
        };
    marks.wipe(visited);
    return answer;
  }

  Answer<Distances> distances(int[] sources, Neighbourhood movement, QueryBudget budget) {
    int end =
        search(
            sources,
            cell -> !budget.descendTo(stepsTo[cell]),
            GridHeuristic.NONE,
            movement,
            budget);
    CellSpan span = marks.span(visited);
    Answer<Distances> answer =
        end == EXHAUSTED && budget.reserve((long) CostDistances.BYTES_A_CELL * span.size())
            ? new Answer.Found<>(field(sources, span))
            : budget.stopped();
    marks.wipe(visited);
    return answer;
  }

  /** Returns the cell at which it is told to end, {@link #EXHAUSTED} or {@link #STOPPED}. */
  private int search(
      int[] sources,
      IntPredicate endsAt,
      GridHeuristic estimate,
      Neighbourhood movement,
      QueryBudget budget) {
    heap.clear();
    visited = 0;
    waitingWithinDepth = 0;
    for (int source : sources) {
      reach(source, 0, Ways.UP, 0, budget);
      heap.add(source, 0);
    }
    int allowed = movement.ways;
    double leastCost = map.costs.least() * TIE_BREAK;
    while (!heap.isEmpty()) {
      int cell = heap.take();
      if (waysIn[cell] >= SETTLED) {
        continue;
      }
      if (!settle(cell, budget)) {
        return STOPPED;
      }
      if (endsAt.test(cell)) {
        return cell;
      }
      int x = index.x(cell);
      int y = index.y(cell);
      for (int ways = map.legalWays(cell) & allowed; ways != 0; ways &= ways - 1) {
        int way = Integer.numberOfTrailingZeros(ways);
        int next = cell + index.offset(way);
        double cost = costTo[cell] + map.costs.of(next) * Ways.length(way);
        if (marks.isFresh(next) || (cost < costTo[next] && waysIn[next] < SETTLED)) {
          reach(next, cost, way, stepsTo[cell] + 1, budget);
          heap.add(next, cost + leastCost * estimate.from(x + Ways.dx(way), y + Ways.dy(way)));
        }
      }
    }
    return EXHAUSTED;
  }

  private void reach(int cell, double cost, int way, int steps, QueryBudget budget) {
    waitingWithinDepth -= !marks.isFresh(cell) && budget.allowsDepth(stepsTo[cell]) ? 1 : 0;
    waitingWithinDepth += budget.allowsDepth(steps) ? 1 : 0;
    visited = marks.visit(cell, way, visited);
    costTo[cell] = cost;
    stepsTo[cell] = steps;
    waysIn[cell] = (byte) way;
  }

  private boolean settle(int cell, QueryBudget budget) {
    waysIn[cell] |= SETTLED;
    if (budget.allowsDepth(stepsTo[cell])) {
      waitingWithinDepth--;
    } else if (waitingWithinDepth > 0) {
      return budget.spend();
    }
    return budget.descendTo(stepsTo[cell]) && budget.spend();
  }

  private PackedRoute route(int end) {
    int steps = stepsTo[end];
    long[] points = new long[steps + 1];
    int diagonals = 0;
    int cell = end;
    for (int step = steps; step > 0; step--) {
      points[step] = index.packed(cell);
      diagonals += Ways.isDiagonal(wayInto(cell)) ? 1 : 0;
      cell -= index.offset(wayInto(cell));
    }
    points[0] = index.packed(cell);
    double length = PackedRoute.lengthOf(steps, diagonals);
    return new PackedRoute(points, length, map.costs.areAllOne() ? length : costTo[end]);
  }

  private Distances field(int[] sources, CellSpan span) {
    CostDistances distances = new CostDistances(index, span);
    for (int position = 0; position < visited; position++) {
      int cell = marks.visited(position);
      distances.set(cell, costTo[cell], wayInto(cell));
    }
    for (int source : sources) {
      distances.setSource(source);
    }
    return distances;
  }

  private int wayInto(int cell) {
    return waysIn[cell] & ~SETTLED;
  }
}
