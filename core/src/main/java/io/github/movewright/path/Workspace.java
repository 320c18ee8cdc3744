package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A board and the searches that run on it, for one query at a time. It picks the fastest search for
 * each query, and builds those with large tables only when they are first needed.
 */
final class Workspace {
  static final int BYTES_A_CELL = 7;

  final Board board;
  private final Layout layout;
  private final Marks marks;
  private final Flood flood;
  private final DetourSearch detours;
  private @Nullable JumpSearch jumps;
  private @Nullable CostSearch costs;

  Workspace(Terrain terrain) {
    board = new Board(terrain);
    layout = board.layout;
    marks = board.marks;
    flood = new Flood(board);
    detours = new DetourSearch(board);
  }

  Answer<Route> shortest(Cell start, Cell goal, Movement movement, Meter meter) {
    int from = layout.checkedIndex(start);
    int to = layout.checkedIndex(goal);
    if (!marks.isFresh(from)) {
      return NoRoute.blocked("start", start);
    }
    if (!marks.isFresh(to)) {
      return NoRoute.blocked("goal", goal);
    }
    if (!board.costs.areAllOne()) {
      Answer<Route> answer = nearest(from, new int[] {to}, movement, meter);
      return answer.isImpossible() ? NoRoute.between(start, goal) : answer;
    }
    if (movement == Movement.FOUR_WAY && board.isScattered()) {
      return detours.between(start, goal, meter);
    }
    if (jumps == null && hasRoom(JumpSearch.BYTES_A_CELL, meter)) {
      jumps = new JumpSearch(board);
    }
    return jumps == null ? meter.stopped() : jumps.between(start, goal, movement, meter);
  }

  Answer<Route> nextTo(int start, int target, Movement movement, Meter meter) {
    int ways = board.waysAround(target) & Ways.allowedBy(movement);
    int[] around = new int[Integer.bitCount(ways)];
    for (int found = 0; ways != 0; ways &= ways - 1) {
      around[found++] = target + layout.offset(Integer.numberOfTrailingZeros(ways));
    }
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", layout.cell(start));
    }
    if (around.length == 0) {
      return NoRoute.nextTo(layout.cell(start), layout.cell(target));
    }
    marks.setGoals(around);
    Answer<Route> answer =
        cheapest(start, marks::isGoal, Estimate.towards(around, layout, movement), movement, meter);
    marks.clearGoals(around);
    return answer.isImpossible() ? NoRoute.nextTo(layout.cell(start), layout.cell(target)) : answer;
  }

  Answer<Route> nearest(int start, int[] goals, Movement movement, Meter meter) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", layout.cell(start));
    }
    if (goals.length == 0) {
      return NoRoute.noGoal();
    }
    marks.setGoals(goals);
    Answer<Route> answer =
        isBreadthFirst(movement)
            ? flood.nearest(start, marks::isGoal, meter)
            : cheapest(
                start, marks::isGoal, Estimate.towards(goals, layout, movement), movement, meter);
    marks.clearGoals(goals);
    return answer;
  }

  Answer<Route> nearest(int start, CellTest goal, Movement movement, Meter meter) {
    if (!marks.isFresh(start)) {
      return NoRoute.blocked("start", layout.cell(start));
    }
    IntPredicate isGoal = cell -> Rules.isGoal(goal, layout.x(cell), layout.y(cell));
    return isBreadthFirst(movement)
        ? flood.nearest(start, isGoal, meter)
        : cheapest(start, isGoal, Estimate.NONE, movement, meter);
  }

  Answer<Cell> firstStep(int start, int[] goals, Movement movement, Meter meter) {
    if (isBreadthFirst(movement) && meter.isUnlimited() && marks.isFresh(start)) {
      int step = board.ripples.firstStep(start, goals);
      if (step != Ripples.NOT_NEARBY) {
        return new Answer.Found<>(layout.cell(step));
      }
    }
    return nearest(start, goals, movement, meter).map(Route::firstStep);
  }

  Answer<DistanceField> distances(int[] sources, Movement movement, Meter meter) {
    int[] open = Arrays.stream(sources).filter(marks::isFresh).toArray();
    if (open.length == 0) {
      return new Answer.Impossible<>("no source is open");
    }
    if (isBreadthFirst(movement)) {
      return flood.distances(open, meter);
    }
    CostSearch search = costSearch(meter);
    return search == null ? meter.stopped() : search.distances(open, movement, meter);
  }

  private Answer<Route> cheapest(
      int start, IntPredicate goal, Estimate estimate, Movement movement, Meter meter) {
    CostSearch search = costSearch(meter);
    return search == null
        ? meter.stopped()
        : search.nearest(start, goal, estimate, movement, meter);
  }

  private @Nullable CostSearch costSearch(Meter meter) {
    if (costs == null && hasRoom(CostSearch.BYTES_A_CELL, meter)) {
      costs = new CostSearch(board);
    }
    return costs;
  }

  private boolean isBreadthFirst(Movement movement) {
    return movement == Movement.FOUR_WAY && board.costs.areAllOne();
  }

  private boolean hasRoom(long bytesACell, Meter meter) {
    return meter.reserve(bytesACell * layout.size);
  }
}
