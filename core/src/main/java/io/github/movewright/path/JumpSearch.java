package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;

/**
 * A* between two cells where all cost 1, trying only the ways that {@link Pruning} leaves. In the
 * open it jumps from corner to corner along {@link StopLines}; among scattered walls, where every
 * jump would be short, it takes single steps.
 */
final class JumpSearch {
  static final int BYTES_A_CELL = Long.BYTES;

  // A bucket holds estimates within about a seventh of a step. They come out of it in any order, so
  // a cell may be improved and expanded again, and the search ends only with the goal's bucket.
  private static final int BUCKET_SHIFT = 16;

  // A sweep that has strayed this far from the best estimate waits its turn in the queue, which
  // keeps a short query from crossing a large map.
  private static final long SWEEP_SLACK = 8 * Labels.STRAIGHT;

  private final Board board;
  private final Layout layout;
  private final Labels labels;
  private final BucketQueue queue = new BucketQueue();
  private Pruning pruning = Pruning.of(Movement.EIGHT_WAY);
  private long longestStep;
  private long diagonalSaving;
  private int goalX;
  private int goalY;

  JumpSearch(Board board) {
    this.board = board;
    layout = board.layout;
    labels = new Labels(layout);
  }

  Answer<Route> between(Cell start, Cell goal, Movement movement, Meter meter) {
    pruning = Pruning.of(movement);
    longestStep = movement == Movement.FOUR_WAY ? Labels.STRAIGHT : Labels.DIAGONAL;
    diagonalSaving = movement == Movement.FOUR_WAY ? 0 : 2 * Labels.STRAIGHT - Labels.DIAGONAL;
    goalX = goal.x();
    goalY = goal.y();
    int end = layout.index(goalX, goalY);
    board.stopAt(goalX, goalY);
    queue.restartAt(estimate(start.x(), start.y()) >> BUCKET_SHIFT);
    offer(layout.index(start.x(), start.y()), start.x(), start.y(), 0, Ways.UP, 0);
    Answer<Route> answer;
    if (!search(end, meter)) {
      answer = meter.stopped();
    } else if (labels.length(end) == Labels.UNREACHED) {
      answer = NoRoute.between(start, goal);
    } else {
      answer = meter.found(labels.routeTo(end));
    }
    labels.wipe();
    board.survey(goalX, goalY);
    return answer;
  }

  private boolean search(int goal, Meter meter) {
    boolean jumps = !board.isScattered();
    while (!queue.isEmpty()) {
      int cell = queue.take();
      long floor = queue.lowest() << BUCKET_SHIFT;
      long best = labels.length(goal);
      if (floor > best) {
        break;
      }
      if (labels.isExpanded(cell)) {
        continue;
      }
      int x = layout.x(cell);
      int y = layout.y(cell);
      long length = labels.length(cell);
      if (length + estimate(x, y) >= best) {
        continue;
      }
      if (!meter.spend() || !meter.descendAlong(floor, longestStep)) {
        return false;
      }
      labels.setExpanded(cell);
      int legal = board.legalWays(cell);
      int ways = length == 0 ? legal & pruning.allowed : pruning.onward(labels.way(cell), legal);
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
      long further = length + (Ways.isDiagonal(way) ? Labels.DIAGONAL : Labels.STRAIGHT);
      offer(cell + layout.offset(way), x + Ways.dx(way), y + Ways.dy(way), further, way, 1);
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
    int offset = layout.offset(way);
    int dx = Ways.dx(way);
    int dy = Ways.dy(way);
    int oneBranch = pruning.branch(way, 0);
    int otherBranch = pruning.branch(way, 1);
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
      if (total > horizon || run == StopLines.LONGEST_RUN) {
        queue.add(cell, total >> BUCKET_SHIFT);
        return;
      }
      labels.setExpanded(cell);
      scan(cell, x, y, length, oneBranch);
      scan(cell, x, y, length, otherBranch);
    } while (Ways.has(board.legalWays(cell), way));
  }

  /** Jumps straight to the next stop, and queues it unless it is a wall. */
  private void scan(int cell, int x, int y, long length, int way) {
    int run = board.stops.run(x, y, way);
    int stop = cell + run * layout.offset(way);
    if (board.legalWays(stop) != 0) {
      long further = length + run * Labels.STRAIGHT;
      offer(stop, x + run * Ways.dx(way), y + run * Ways.dy(way), further, way, run);
    }
  }

  private void offer(int cell, int x, int y, long length, int way, int run) {
    if (labels.improve(cell, length, way, run)) {
      queue.add(cell, (length + estimate(x, y)) >> BUCKET_SHIFT);
    }
  }

  /** Returns the length from a cell to the goal if there were no walls. */
  private long estimate(int x, int y) {
    int across = Math.abs(x - goalX);
    int down = Math.abs(y - goalY);
    return (across + down) * Labels.STRAIGHT - Math.min(across, down) * diagonalSaving;
  }
}
