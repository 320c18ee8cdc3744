package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CellSpan;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.JumpPruning;
import io.github.movewright.path.internal.grid.Ways;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Four-way distances where all cells cost 1, written a run of a row at a time (Sturtevant and
 * Rabin's canonical Dijkstra). By the rules of {@link JumpPruning}, a walk along a row need turn
 * only past a corner, so most cells are never queued and memory is written in order. A run may get
 * to a cell before a shorter route does, which then writes over it.
 */
final class RowRuns {
  static final int BYTES_A_CELL = Character.BYTES;

  private static final int BUCKETS = 64;
  private static final int LONGEST_RUN = BUCKETS - 1;
  private static final int MOST_STEPS = Character.MAX_VALUE - BUCKETS;

  // The credit is the work saved against a breadth-first search, which takes over once it is gone.
  // That happens in vertical corridors, where every cell is queued, and beside a diagonal line of
  // sources, where every cell is rewritten. These are what one cell adds to the credit.
  private static final int RUN_OVER = 3;
  private static final int REWRITTEN = -1;
  private static final int QUEUED = -2;

  private final FlatMap map;
  private final CellIndex index;
  // A ring of lists by steps. The linked stacks of a BucketQueue are slower to go through.
  private final int[][] buckets = new int[BUCKETS][16];
  private final int[] sizes = new int[BUCKETS];
  // One more than the steps to each cell, as in StepDistances, and all 0 between searches.
  private final char[] stored;
  // The most steps at which any cell was queued.
  private int furthest;
  private long credit;
  // A cell of the top row reached, and one of the bottom row.
  private int first;
  private int last;

  RowRuns(FlatMap map) {
    this.map = map;
    index = map.index;
    stored = new char[index.size];
  }

  /** Returns the distances from some open cells, or null if runs do not suit this field. */
  @Nullable Answer<Distances> distances(int[] sources, QueryBudget budget) {
    Answer<Distances> answer = fill(sources, budget);
    CellSpan span = rowsReached();
    Arrays.fill(stored, span.first(), span.end(), (char) 0);
    Arrays.fill(sizes, 0);
    return answer;
  }

  private @Nullable Answer<Distances> fill(int[] sources, QueryBudget budget) {
    furthest = 0;
    credit = 4L * (index.height + sources.length);
    first = Integer.MAX_VALUE;
    last = 0;
    for (int source : sources) {
      stored[source] = 1;
      first = Math.min(first, source);
      last = Math.max(last, source);
      queue(source, 0);
    }
    for (int steps = 0; steps <= furthest; steps++) {
      int[] cells = buckets[steps % BUCKETS];
      int size = sizes[steps % BUCKETS];
      sizes[steps % BUCKETS] = 0;
      credit += (long) QUEUED * size;
      if (steps > MOST_STEPS || credit < 0) {
        return null;
      }
      if (!budget.spend(size)) {
        return budget.stopped();
      }
      runFrom(cells, size, steps);
      climbFrom(cells, size, steps);
    }
    CellSpan span = rowsReached();
    if (!budget.reserve((long) BYTES_A_CELL * span.size())) {
      return budget.stopped();
    }
    char[] copy = Arrays.copyOfRange(stored, span.first(), span.end());
    return new Answer.Found<>(new StepDistances(index, span, copy));
  }

  private void runFrom(int[] cells, int size, int steps) {
    for (int position = 0; position < size; position++) {
      int cell = cells[position];
      int open = map.openAround(cell);
      if (Ways.has(open, Ways.RIGHT) && steps + 1 < stepsTo(cell + 1)) {
        run(cell, steps, Ways.RIGHT, 1);
      }
      if (Ways.has(open, Ways.LEFT) && steps + 1 < stepsTo(cell - 1)) {
        run(cell, steps, Ways.LEFT, -1);
      }
    }
  }

  /** Goes along a row as far as a wall, a corner, or a cell that is no further by another route. */
  private void run(int from, int stepsBefore, int way, int offset) {
    int stop = from + offset * Math.min(LONGEST_RUN, map.stops.alongRow(from, way));
    int end = map.openAround(stop) == 0 ? stop - offset : stop;
    int gain = stored[from + offset] == 0 ? RUN_OVER : REWRITTEN;
    int cell = from;
    int steps = stepsBefore;
    do {
      cell += offset;
      stored[cell] = (char) (++steps + 1);
    } while (cell != end && steps + 1 < stepsTo(cell + offset));
    credit += (long) gain * (steps - stepsBefore);
    if (cell == stop) {
      queue(cell, steps);
    }
  }

  /** Takes one step up and one down from each cell. */
  private void climbFrom(int[] cells, int size, int steps) {
    int bucket = (steps + 1) % BUCKETS;
    int[] next = withRoom(bucket, 2 * size);
    int length = sizes[bucket];
    for (int position = 0; position < size; position++) {
      int cell = cells[position];
      int open = map.openAround(cell);
      int above = cell - index.stride;
      int below = cell + index.stride;
      if (Ways.has(open, Ways.UP) && steps + 1 < stepsTo(above)) {
        stored[above] = (char) (steps + 2);
        next[length++] = above;
        first = Math.min(first, above);
      }
      if (Ways.has(open, Ways.DOWN) && steps + 1 < stepsTo(below)) {
        stored[below] = (char) (steps + 2);
        next[length++] = below;
        last = Math.max(last, below);
      }
    }
    sizes[bucket] = length;
    furthest = Math.max(furthest, length == 0 ? 0 : steps + 1);
  }

  private void queue(int cell, int steps) {
    int bucket = steps & (BUCKETS - 1);
    withRoom(bucket, 1)[sizes[bucket]++] = cell;
    furthest = Math.max(furthest, steps);
  }

  private int[] withRoom(int bucket, int more) {
    if (sizes[bucket] + more > buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * sizes[bucket] + more);
    }
    return buckets[bucket];
  }

  // The 0 of a cell that is not reached wraps round to more steps than any route has.
  private int stepsTo(int cell) {
    return (char) (stored[cell] - 1);
  }

  private CellSpan rowsReached() {
    int start = index.of(0, index.y(first));
    return new CellSpan(start, index.of(index.width, index.y(last)) - start);
  }
}
