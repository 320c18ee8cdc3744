package io.github.movewright.path;

import io.github.movewright.search.Answer;
import java.util.function.IntPredicate;

/** A* for any costs, movement and goals. With no estimate it is Dijkstra's algorithm. */
final class CostSearch {
  static final int BYTES_A_CELL = Double.BYTES + Integer.BYTES + 1;

  // Just enough over 1 to outweigh rounding, so that of equally good cells the one nearest to the
  // goal goes first. Otherwise a search in the open would visit every one of the shortest routes.
  private static final double TIE_BREAK = 1 + 1e-11;
  private static final int EXHAUSTED = -1;
  private static final int STOPPED = -2;
  private static final byte SETTLED = 8;

  private final Board board;
  private final Layout layout;
  private final Marks marks;
  private final CellHeap heap = new CellHeap();
  // These hold only for cells that the marks show as visited, and so need no wiping.
  private final double[] costTo;
  private final int[] stepsTo;
  private final byte[] waysIn;
  private int visited;
  // A cheap route may have many steps and a dear one few, so a limit on depth stops the search
  // only when no cell within that depth is waiting.
  private int waitingWithinDepth;

  CostSearch(Board board) {
    this.board = board;
    layout = board.layout;
    marks = board.marks;
    costTo = new double[layout.size];
    stepsTo = new int[layout.size];
    waysIn = new byte[layout.size];
  }

  Answer<Route> nearest(
      int start, IntPredicate goal, Estimate estimate, Movement movement, Meter meter) {
    int end = search(new int[] {start}, goal, estimate, movement, meter);
    Answer<Route> answer =
        switch (end) {
          case STOPPED -> meter.stopped();
          case EXHAUSTED -> NoRoute.noGoalFrom(layout.cell(start));
          default -> meter.found(route(end));
        };
    marks.wipe(visited);
    return answer;
  }

  Answer<DistanceField> distances(int[] sources, Movement movement, Meter meter) {
    int end =
        search(sources, cell -> !meter.descendTo(stepsTo[cell]), Estimate.NONE, movement, meter);
    Span span = marks.span(visited);
    Answer<DistanceField> answer =
        end == EXHAUSTED && meter.reserve((long) CostDistances.BYTES_A_CELL * span.size())
            ? new Answer.Found<>(field(sources, span))
            : meter.stopped();
    marks.wipe(visited);
    return answer;
  }

  /** Returns the cell at which it is told to end, {@link #EXHAUSTED} or {@link #STOPPED}. */
  private int search(
      int[] sources, IntPredicate endsAt, Estimate estimate, Movement movement, Meter meter) {
    heap.clear();
    visited = 0;
    waitingWithinDepth = 0;
    for (int source : sources) {
      reach(source, 0, Ways.UP, 0, meter);
      heap.add(source, 0);
    }
    int allowed = Ways.allowedBy(movement);
    double leastCost = board.costs.least() * TIE_BREAK;
    while (!heap.isEmpty()) {
      int cell = heap.take();
      if (waysIn[cell] >= SETTLED) {
        continue;
      }
      if (!settle(cell, meter)) {
        return STOPPED;
      }
      if (endsAt.test(cell)) {
        return cell;
      }
      int x = layout.x(cell);
      int y = layout.y(cell);
      for (int ways = board.legalWays(cell) & allowed; ways != 0; ways &= ways - 1) {
        int way = Integer.numberOfTrailingZeros(ways);
        int next = cell + layout.offset(way);
        double cost = costTo[cell] + board.costs.of(next) * Ways.length(way);
        if (marks.isFresh(next) || (cost < costTo[next] && waysIn[next] < SETTLED)) {
          reach(next, cost, way, stepsTo[cell] + 1, meter);
          heap.add(next, cost + leastCost * estimate.from(x + Ways.dx(way), y + Ways.dy(way)));
        }
      }
    }
    return EXHAUSTED;
  }

  private void reach(int cell, double cost, int way, int steps, Meter meter) {
    waitingWithinDepth -= !marks.isFresh(cell) && meter.allowsDepth(stepsTo[cell]) ? 1 : 0;
    waitingWithinDepth += meter.allowsDepth(steps) ? 1 : 0;
    visited = marks.visit(cell, way, visited);
    costTo[cell] = cost;
    stepsTo[cell] = steps;
    waysIn[cell] = (byte) way;
  }

  private boolean settle(int cell, Meter meter) {
    waysIn[cell] |= SETTLED;
    if (meter.allowsDepth(stepsTo[cell])) {
      waitingWithinDepth--;
    } else if (waitingWithinDepth > 0) {
      return meter.spend();
    }
    return meter.descendTo(stepsTo[cell]) && meter.spend();
  }

  private Route route(int end) {
    int steps = stepsTo[end];
    long[] points = new long[steps + 1];
    int diagonals = 0;
    int cell = end;
    for (int step = steps; step > 0; step--) {
      points[step] = layout.point(cell);
      diagonals += Ways.isDiagonal(wayInto(cell)) ? 1 : 0;
      cell -= layout.offset(wayInto(cell));
    }
    points[0] = layout.point(cell);
    double length = Route.lengthOf(steps, diagonals);
    return new Route(points, length, board.costs.areAllOne() ? length : costTo[end]);
  }

  private DistanceField field(int[] sources, Span span) {
    CostDistances distances = new CostDistances(layout, span);
    for (int position = 0; position < visited; position++) {
      int cell = marks.visited(position);
      distances.set(cell, costTo[cell], wayInto(cell));
    }
    for (int source : sources) {
      distances.setSource(source);
    }
    return new DistanceField(layout, distances);
  }

  private int wayInto(int cell) {
    return waysIn[cell] & ~SETTLED;
  }
}
