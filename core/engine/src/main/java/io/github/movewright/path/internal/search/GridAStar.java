package io.github.movewright.path.internal.search;

import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of A*, for any costs, movement and goals. With no heuristic it is Dijkstra's algorithm.
 *
 * <p>Unless it is told to keep exact order, it takes cells from the buckets of a {@link Frontier},
 * and so a little out of order. It stays exact by reopening a cell that it finds a cheaper way to,
 * and by going on until nothing that waits can beat the goal found.
 */
final class GridAStar {
  private static final int NO_CELL = -1;
  private static final int BUCKETS_A_STEP = 8;
  // A route that is cheaper only by rounding is not worth expanding its cells again.
  private static final double ROUNDING = 1 + 1e-14;
  private static final int FEW_REOPENED = 32;
  private static final int FEW_OFF_COURSE = 24;
  // Only a search of some hundreds of cells wins back the cost of running twice.
  private static final int OFF_COURSE_WHEN_NEAR = 512;
  private static final int NEAR_STEPS = 24;
  private static final int FEW_AFTER_GOAL = 64;

  private enum Ending {
    FINISHED,
    STOPPED,
    REOPENED_TOO_MANY,
    GAVE_UP
  }

  /** What an attempt is for. All but the first are the stages of {@link #byCorridor}. */
  private enum Stage {
    WHOLE,
    DIVE,
    SURVEY,
    CORRIDOR
  }

  private final FlatMap map;
  private final CellIndex index;
  private final SearchTree tree;
  private final Frontier frontier;
  private final StepRules rules;
  private final Neighbourhood neighbours;
  private final QueryBudget budget;

  private boolean exactOrder;
  private Stage stage = Stage.WHOLE;
  private @Nullable GridHeuristic heuristic;
  private boolean backwards;
  private double mostCost = Double.POSITIVE_INFINITY;

  private @Nullable DepthLimit depthLimit;
  // Cells whose priority is this high are of no use.
  private double ceiling;
  private int goal;
  private int expanded;
  private int deepest;
  private int expandedAtGoal;
  private int mostOffCourse;

  GridAStar(FlatMap map, SearchTree tree, GridQuery query, boolean exactOrder) {
    this.map = map;
    this.tree = tree;
    this.exactOrder = exactOrder;
    index = map.index;
    frontier = tree.frontier;
    rules = query.rules();
    neighbours = rules.neighbours();
    budget = query.budget();
  }

  /** Returns a cheapest route to any cell that passes a test. */
  Answer<Route> nearest(int start, IntPredicate isGoal) {
    return answer(start, search(new int[] {start}, isGoal));
  }

  /** Returns a cheapest route to any of some goals, which are the cells that pass the test. */
  Answer<Route> nearest(int start, int[] goals, IntPredicate isGoal, GridHeuristic towards) {
    heuristic = towards;
    // Four-way, nearly every corridor has tied cells. Free cells leave the buckets no width.
    if (exactOrder
        && neighbours == Neighbourhood.EIGHT
        && map.costs.least() > 0
        && budget.allowsAnySearch()) {
      Ending ending = byCorridor(new int[] {start}, goals, isGoal);
      if (ending == Ending.FINISHED || ending == Ending.STOPPED) {
        return answer(start, ending == Ending.FINISHED);
      }
    }
    return nearest(start, isGoal);
  }

  private Answer<Route> answer(int start, boolean finished) {
    if (!finished) {
      return budget.stopped();
    }
    return goal == NO_CELL ? NoRoute.noGoalFrom(index.cell(start)) : routeTo(goal);
  }

  /** Settles every cell that costs at most so much to go to from a source, or to come from. */
  Answer<SearchTree> cover(int[] sources, boolean towardsSources, double mostCost) {
    this.mostCost = mostCost;
    backwards = towardsSources;
    IntPredicate isTooDeep = cell -> depthLimit != null && !budget.descendTo(tree.steps(cell));
    return search(sources, isTooDeep) && goal == NO_CELL
        ? new Answer.Found<>(tree)
        : budget.stopped();
  }

  /** Returns the route to a settled cell, unless it has too many steps. */
  Answer<Route> routeTo(int end) {
    Route route = Routes.of(tree, end, false, index, neighbours);
    double cost =
        map.costs.areAllOne() && rules.extraCost() == null ? route.length() : route.cost();
    return budget.found(new Route(route.cells(), route.length(), cost));
  }

  /**
   * Tries for the result of a search in exact order, with little use of the heap. That is quickest
   * while it heads straight for the goal; otherwise buckets find the {@link Corridor} first.
   */
  private Ending byCorridor(int[] start, int[] goals, IntPredicate isGoal) {
    boolean isNear = estimate(start[0]) < NEAR_STEPS * map.costs.least();
    mostOffCourse = isNear ? OFF_COURSE_WHEN_NEAR : FEW_OFF_COURSE;
    Ending ending = attempt(Stage.DIVE, start, isGoal);
    if (ending == Ending.GAVE_UP) {
      ending = attempt(Stage.SURVEY, start, isGoal);
      if (ending == Ending.FINISHED && goal != NO_CELL) {
        tree.corridor.trace(tree, goals, tree.to(goal), rules);
        ending = attempt(Stage.CORRIDOR, start, isGoal);
      }
    }
    stage = Stage.WHOLE;
    exactOrder = true;
    return ending;
  }

  private Ending attempt(Stage next, int[] sources, IntPredicate isGoal) {
    stage = next;
    exactOrder = next != Stage.SURVEY;
    return attempt(sources, isGoal, exactOrder ? 0 : map.costs.least() / BUCKETS_A_STEP);
  }

  /**
   * Returns false if a limit stopped it. Where routes differ by less than a bucket, or even by less
   * than the landmarks' rounding, cells are reopened over and over. The search then begins again,
   * without the one and at last without the other.
   */
  private boolean search(int[] sources, IntPredicate isGoal) {
    // With no heuristic, every step leads to a later bucket even if they are a whole step wide.
    double width = map.costs.least() / (heuristic == null ? 1 : BUCKETS_A_STEP);
    Ending ending = attempt(sources, isGoal, exactOrder ? 0 : width);
    if (ending == Ending.REOPENED_TOO_MANY && heuristic != null && heuristic.usesLandmarks()) {
      ending = attempt(sources, isGoal, 0);
      heuristic.dropLandmarks();
    }
    if (ending == Ending.REOPENED_TOO_MANY) {
      exactOrder = true;
      ending = attempt(sources, isGoal, 0);
    }
    return ending == Ending.FINISHED;
  }

  private Ending attempt(int[] sources, IntPredicate isGoal, double bucketWidth) {
    begin(sources, bucketWidth);
    while (!frontier.isEmpty()) {
      int cell = frontier.take();
      if (frontier.floor() >= ceiling) {
        break;
      }
      if (tree.isSettled(cell) || (goal != NO_CELL && tree.to(cell) + estimate(cell) >= ceiling)) {
        continue;
      }
      if (!settle(cell)) {
        return Ending.STOPPED;
      }
      if (stage != Stage.WHOLE && givesUp()) {
        return Ending.GAVE_UP;
      }
      if (isGoal.test(cell)) {
        arriveAt(cell);
      } else if (++expanded - tree.size() > FEW_REOPENED + tree.size() / 8) {
        return Ending.REOPENED_TOO_MANY;
      } else {
        expand(cell);
      }
    }
    return Ending.FINISHED;
  }

  private void arriveAt(int cell) {
    if (stage != Stage.SURVEY) {
      goal = cell;
      ceiling = tree.to(cell);
    } else if (goal == NO_CELL || tree.to(cell) <= tree.to(goal)) {
      goal = cell;
      ceiling = Math.nextUp(tree.to(cell) * (1 + Corridor.MARGIN));
      expandedAtGoal = expanded;
    }
  }

  private boolean givesUp() {
    if (stage == Stage.SURVEY) {
      // Open ground has very many equal routes, of which the heap follows only one.
      return goal != NO_CELL && expanded > 2L * expandedAtGoal + FEW_AFTER_GOAL;
    }
    if (stage == Stage.DIVE) {
      return expanded > 2 * deepest + mostOffCourse;
    }
    while (frontier.nextIsTied()) {
      if (!tree.isSettled(frontier.take())) {
        return true;
      }
    }
    return false;
  }

  private void begin(int[] sources, double bucketWidth) {
    tree.wipe();
    depthLimit = budget.allowsDepth(Integer.MAX_VALUE) ? null : new DepthLimit(tree, budget);
    ceiling = Math.nextUp(mostCost);
    goal = NO_CELL;
    expanded = 0;
    double lowest = sources.length == 0 ? 0 : estimate(sources[0]);
    frontier.restart(lowest, bucketWidth);
    for (int source : sources) {
      reach(source, 0, Ways.UP, 0);
      frontier.add(source, lowest);
    }
  }

  private void expand(int cell) {
    double soFar = tree.to(cell);
    int steps = tree.steps(cell) + 1;
    int x = index.x(cell);
    int y = index.y(cell);
    int ways =
        rules.ways(map.openAround(cell)) & cheaperWays(cell, exactOrder ? soFar : soFar * ROUNDING);
    if (stage == Stage.CORRIDOR) {
      ways &= tree.corridor.waysFrom(cell);
    }
    while (ways != 0) {
      // A bucket gives its last cell first, so ending with the straight ways avoids zigzags.
      int way = exactOrder ? Integer.numberOfTrailingZeros(ways) : Ways.highest(ways);
      ways ^= 1 << way;
      int next = cell + index.offset(way);
      int nextX = x + Ways.dx(way);
      int nextY = y + Ways.dy(way);
      double cost = soFar + stepCost(cell, next) * neighbours.length(way);
      if (rules.askUser()) {
        double extra =
            backwards ? rules.extra(nextX, nextY, x, y) : rules.extra(x, y, nextX, nextY);
        cost += extra;
        if (extra > 0 && cost * ROUNDING >= tree.to(next)) {
          continue;
        }
      }
      if (!(exactOrder && tree.isSettled(next))) {
        double priority = cost + estimate(next, nextX, nextY);
        if (priority < ceiling) {
          reach(next, cost, way, steps);
          frontier.add(next, priority);
        }
      }
    }
  }

  /**
   * Returns the ways, legal or not, by which a step would lower a neighbour's cost. Few do, and no
   * processor can predict which, so all eight are tested without a branch, by a sign bit.
   */
  private int cheaperWays(int cell, double soFar) {
    int above = cell - index.stride;
    int below = cell + index.stride;
    double diagonal = neighbours.length(Ways.STRAIGHT);
    return isCheaper(cell, above, soFar, 1)
        | isCheaper(cell, cell + 1, soFar, 1) << 1
        | isCheaper(cell, below, soFar, 1) << 2
        | isCheaper(cell, cell - 1, soFar, 1) << 3
        | isCheaper(cell, above + 1, soFar, diagonal) << 4
        | isCheaper(cell, below + 1, soFar, diagonal) << 5
        | isCheaper(cell, below - 1, soFar, diagonal) << 6
        | isCheaper(cell, above - 1, soFar, diagonal) << 7;
  }

  private int isCheaper(int cell, int next, double soFar, double length) {
    double extra = soFar + stepCost(cell, next) * length - tree.to(next);
    return (int) (Double.doubleToRawLongBits(extra) >>> 63);
  }

  private double stepCost(int cell, int next) {
    return map.costs.of(backwards ? cell : next);
  }

  private double estimate(int cell) {
    return estimate(cell, index.x(cell), index.y(cell));
  }

  private double estimate(int cell, int x, int y) {
    return heuristic == null ? 0 : heuristic.from(cell, x, y);
  }

  private void reach(int cell, double cost, int way, int steps) {
    if (depthLimit != null) {
      depthLimit.reaching(cell, steps);
    }
    tree.reach(cell, cost, way, steps);
  }

  private boolean settle(int cell) {
    tree.settle(cell);
    int steps = tree.steps(cell);
    if (depthLimit != null && !depthLimit.settling(cell) && goal == NO_CELL) {
      return budget.descendTo(steps);
    }
    if (steps > deepest && budget.allowsDepth(steps)) {
      deepest = steps;
      budget.descendTo(steps);
    }
    return budget.spend();
  }
}
