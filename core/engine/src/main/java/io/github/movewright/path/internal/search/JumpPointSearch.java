package io.github.movewright.path.internal.search;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.JumpPruning;
import io.github.movewright.path.internal.grid.JumpStops;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;

/**
 * A* between two cells where all cost 1, trying only the ways that {@link JumpPruning} leaves. In
 * the open it jumps from corner to corner along {@link JumpStops}; among scattered walls, where
 * every jump would be short, it takes single steps.
 */
final class JumpPointSearch {
  static final int BYTES_A_CELL = Long.BYTES;

  // A bucket holds estimates within about a seventh of a step. They come out of it in any order, so
  // a cell may be improved and expanded again, and the search ends only with the goal's bucket.
  private static final int BUCKET_SHIFT = 16;
  // Enough for the longest run to lead straight away from the goal.
  private static final int BUCKETS = 4096;

  // A sweep that has strayed this far from the best estimate waits its turn in the queue, which
  // keeps a short query from crossing a large map.
  private static final long SWEEP_SLACK = 8 * JumpLabels.STRAIGHT;

  private final FlatMap map;
  private final CellIndex index;
  private final JumpLabels labels;
  private final BucketQueue queue = new BucketQueue(BUCKETS);
  private JumpPruning pruning = JumpPruning.of(Neighbourhood.EIGHT);
  private long longestStep;
  private long diagonalSaving;
  private int goalX;
  private int goalY;

  JumpPointSearch(FlatMap map) {
    this.map = map;
    index = map.index;
    labels = new JumpLabels(index);
  }

  Answer<Route> between(Cell start, Cell goal, Neighbourhood movement, QueryBudget budget) {
    pruning = JumpPruning.of(movement);
    longestStep = movement == Neighbourhood.FOUR ? JumpLabels.STRAIGHT : JumpLabels.DIAGONAL;
    diagonalSaving =
        movement == Neighbourhood.FOUR ? 0 : 2 * JumpLabels.STRAIGHT - JumpLabels.DIAGONAL;
    goalX = goal.x();
    goalY = goal.y();
    int end = index.of(goalX, goalY);
    map.stopAt(goalX, goalY);
    queue.restartAt(bucketOf(estimate(start.x(), start.y())));
    offer(index.of(start.x(), start.y()), start.x(), start.y(), 0, Ways.UP, 0);
    Answer<Route> answer;
    if (!search(end, budget)) {
      answer = budget.stopped();
    } else if (labels.length(end) == JumpLabels.UNREACHED) {
      answer = NoRoute.between(start, goal);
    } else {
      answer = budget.found(labels.routeTo(end));
    }
    labels.wipe();
    map.survey(goalX, goalY);
    return answer;
  }

  private boolean search(int goal, QueryBudget budget) {
    boolean jumps = !map.isScattered();
    while (!queue.isEmpty()) {
      int cell = queue.take();
      long floor = (long) queue.lowest() << BUCKET_SHIFT;
      long best = labels.length(goal);
      if (floor > best) {
        break;
      }
      if (labels.isExpanded(cell)) {
        continue;
      }
      int x = index.x(cell);
      int y = index.y(cell);
      long length = labels.length(cell);
      if (length + estimate(x, y) >= best) {
        continue;
      }
      if (!budget.spend() || !budget.descendAlong(floor, longestStep)) {
        return false;
      }
      labels.setExpanded(cell);
      int open = map.openAround(cell);
      int ways = length == 0 ? pruning.outward(open) : pruning.onward(labels.way(cell), open);
      if (jumps) {
        jump(cell, x, y, length, ways, floor + SWEEP_SLACK);
      } else {
        step(cell, x, y, length, ways);
      }
    }
    return true;
  }

  private void step(int cell, int x, int y, long length, int ways) {
    for (int rest = ways; rest != 0; rest &= rest - 1) {
      int way = Integer.numberOfTrailingZeros(rest);
      long further = length + (Ways.isDiagonal(way) ? JumpLabels.DIAGONAL : JumpLabels.STRAIGHT);
      offer(cell + index.offset(way), x + Ways.dx(way), y + Ways.dy(way), further, way, 1);
    }
  }

  private void jump(int cell, int x, int y, long length, int ways, long horizon) {
    for (int rest = ways & ~pruning.leading; rest != 0; rest &= rest - 1) {
      scan(cell, x, y, length, Integer.numberOfTrailingZeros(rest));
    }
    for (int rest = ways & pruning.leading; rest != 0; rest &= rest - 1) {
      sweep(cell, x, y, length, Integer.numberOfTrailingZeros(rest), horizon);
    }
  }

  /** Walks a leading way, and expands each cell at once instead of queueing it. */
  private void sweep(int cell, int x, int y, long length, int way, long horizon) {
    int offset = index.offset(way);
    int dx = Ways.dx(way);
    int dy = Ways.dy(way);
    int oneBranch = pruning.branch(way, 0);
    int otherBranch = pruning.branch(way, 1);
    // A diagonal also needs both cells beside it.
    int needed = (1 << way) | (Ways.isDiagonal(way) ? (1 << oneBranch) | (1 << otherBranch) : 0);
    int run = 0;
    do {
      cell += offset;
      x += dx;
      y += dy;
      length += longestStep;
      if (!labels.improve(cell, length, way, ++run)) {
        return;
      }
      long total = length + estimate(x, y);
      if (total > horizon || run == JumpStops.LONGEST_RUN) {
        queue.add(cell, bucketOf(total));
        return;
      }
      labels.setExpanded(cell);
      scan(cell, x, y, length, oneBranch);
      scan(cell, x, y, length, otherBranch);
    } while ((map.openAround(cell) & needed) == needed);
  }

  /** Jumps straight to the next stop, and queues it unless it is a wall. */
  private void scan(int cell, int x, int y, long length, int way) {
    int run = map.stops.run(x, y, way);
    int stop = cell + run * index.offset(way);
    if (map.openAround(stop) != 0) {
      long further = length + run * JumpLabels.STRAIGHT;
      offer(stop, x + run * Ways.dx(way), y + run * Ways.dy(way), further, way, run);
    }
  }

  private void offer(int cell, int x, int y, long length, int way, int run) {
    if (labels.improve(cell, length, way, run)) {
      queue.add(cell, bucketOf(length + estimate(x, y)));
    }
  }

  private static int bucketOf(long length) {
    return (int) (length >> BUCKET_SHIFT);
  }

  /** Returns the length from a cell to the goal if there were no walls. */
  private long estimate(int x, int y) {
    int across = Math.abs(x - goalX);
    int down = Math.abs(y - goalY);
    return (across + down) * JumpLabels.STRAIGHT - Math.min(across, down) * diagonalSaving;
  }
}
