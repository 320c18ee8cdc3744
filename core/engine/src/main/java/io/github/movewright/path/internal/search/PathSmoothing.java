package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Replaces stretches of a route by straight lines that are no dearer. It first draws each line as
 * far as it will go, and then slides the turns along the route until the whole is taut. Both go by
 * doubling and halving, since trying every cell would take the square of a long route.
 */
final class PathSmoothing {
  private static final double ROUNDING = 1 + 1e-10;
  private static final int TIGHTENINGS = 2;

  private final CellIndex index;
  private final LineCosts lines;
  private final QueryBudget budget;
  private final int[] route;
  private final double[] stepCosts;
  private boolean stopped;

  PathSmoothing(FlatMap map, int[] route, GridQuery query) {
    this.route = route;
    index = map.index;
    lines = new LineCosts(map, query.rules());
    budget = query.budget();
    stepCosts = new double[route.length - 1];
  }

  /** Returns the cells at which the lines meet, and both ends. */
  Answer<List<Cell>> waypoints() {
    for (int step = 0; step < stepCosts.length && !stopped; step++) {
      stepCosts[step] = line(step, step + 1);
      if (stepCosts[step] == CostMap.BLOCKED && !stopped) {
        return NoRoute.illegalStep(index.cell(route[step]), index.cell(route[step + 1]));
      }
    }
    List<Integer> turns = new ArrayList<>(List.of(0));
    for (int turn = 0; turn < stepCosts.length && !stopped; turns.add(turn)) {
      turn = farthestFrom(turn);
    }
    for (int round = 0; round < TIGHTENINGS && turns.size() > 2 && !stopped; round++) {
      turns = tightened(turns);
    }
    return stopped
        ? budget.stopped()
        : new Answer.Found<>(turns.stream().map(turn -> index.cell(route[turn])).toList());
  }

  private int farthestFrom(int from) {
    int good = from + 1;
    int bad = route.length;
    while (bad - good > 1) {
      int end = bad == route.length ? Math.min(2 * good - from, bad - 1) : (good + bad) / 2;
      if (line(from, end) <= stretch(from, end) * ROUNDING) {
        good = end;
      } else {
        bad = end;
      }
    }
    return good;
  }

  private List<Integer> tightened(List<Integer> turns) {
    List<Integer> kept = new ArrayList<>(List.of(0));
    for (int turn = 1; turn < turns.size() - 1; turn++) {
      int before = kept.get(kept.size() - 1);
      int after = turns.get(turn + 1);
      int best = turns.get(turn);
      double least = line(before, best) + line(best, after);
      if (stopped || line(before, after) <= least * ROUNDING) {
        continue;
      }
      for (int stride = Integer.highestOneBit(after - before); stride > 0; stride /= 2) {
        for (int other : new int[] {best - stride, best + stride}) {
          double cost =
              other > before && other < after
                  ? line(before, other) + line(other, after)
                  : CostMap.BLOCKED;
          if (cost * ROUNDING < least) {
            least = cost;
            best = other;
          }
        }
      }
      kept.add(best);
    }
    kept.add(stepCosts.length);
    return kept;
  }

  private double stretch(int from, int end) {
    return Arrays.stream(stepCosts, from, end).sum();
  }

  /** Returns the cost of the line between two positions of the route. */
  private double line(int from, int end) {
    stopped = stopped || !budget.spend(end - from);
    return stopped ? CostMap.BLOCKED : lines.of(route[from], route[end]);
  }
}
