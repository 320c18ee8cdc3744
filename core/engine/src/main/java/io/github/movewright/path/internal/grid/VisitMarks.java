package io.github.movewright.path.internal.grid;

/**
 * One byte a cell that says both whether it is open and how a search came to it, with the trail of
 * cells visited. A search tests a neighbour with one read, and wipes only its trail when it ends.
 */
public final class VisitMarks {
  private static final int FRESH = 1;
  private static final int GOAL = 2;
  private static final int WAY_SHIFT = 2;

  private final CellIndex index;
  private final byte[] marks;
  private final int[] trail;

  VisitMarks(CellIndex index) {
    this.index = index;
    marks = new byte[index.size];
    trail = new int[index.width * index.height + 1];
  }

  /** Opens a blocked cell or blocks an open one, between searches. */
  void flip(int cell) {
    marks[cell] ^= FRESH;
  }

  /** Returns whether a cell is open and not yet visited. */
  public boolean isFresh(int cell) {
    return freshness(cell) != 0;
  }

  /** Returns 1 for a fresh cell and 0 for any other. */
  int freshness(int cell) {
    return marks[cell] & FRESH;
  }

  /**
   * Visits a cell if it is fresh, and returns the trail's new length. It does so without a branch,
   * which among scattered walls the processor could not predict.
   */
  public int visit(int cell, int way, int length) {
    int mark = marks[cell];
    int fresh = mark & FRESH;
    marks[cell] = (byte) (mark ^ (-fresh & (FRESH | (way << WAY_SHIFT))));
    trail[length] = cell;
    return length + fresh;
  }

  /** Visits the fresh cells above, right of, below and left of a cell, in that order. */
  public int visitAround(int cell, int length) {
    length = visit(cell - index.stride, Ways.UP, length);
    length = visit(cell + 1, Ways.RIGHT, length);
    length = visit(cell + index.stride, Ways.DOWN, length);
    return visit(cell - 1, Ways.LEFT, length);
  }

  /**
   * Visits all around the last cells of the trail, for a search with no goals that needs no way
   * back, and returns the trail's new length. Visited cells must have the mark 0, as way UP gives.
   */
  public int coverAround(int first, int end) {
    int stride = index.stride;
    byte[] cells = marks;
    int[] queue = trail;
    int length = end;
    for (int position = first; position < end; position++) {
      int cell = queue[position];
      length = cover(cells, cell - stride, queue, length);
      length = cover(cells, cell + 1, queue, length);
      length = cover(cells, cell + stride, queue, length);
      length = cover(cells, cell - 1, queue, length);
    }
    return length;
  }

  private static int cover(byte[] marks, int cell, int[] trail, int length) {
    int fresh = marks[cell];
    marks[cell] = 0;
    trail[length] = cell;
    return length + fresh;
  }

  /** Returns the cell at a position of the trail. */
  public int visited(int position) {
    return trail[position];
  }

  /** Writes to the trail alone, for a search that keeps marks of its own. */
  public void setVisited(int position, int cell) {
    trail[position] = cell;
  }

  int wayInto(int cell) {
    return marks[cell] >> WAY_SHIFT;
  }

  /** Marks cells as goals, until they are cleared. */
  public void setGoals(int[] cells) {
    for (int cell : cells) {
      marks[cell] |= GOAL;
    }
  }

  /** Undoes {@link #setGoals}. */
  public void clearGoals(int[] cells) {
    for (int cell : cells) {
      marks[cell] &= ~GOAL;
    }
  }

  /** Returns whether a cell is marked as a goal. */
  public boolean isGoal(int cell) {
    return (marks[cell] & GOAL) != 0;
  }

  /** Returns the cells of the route of so many steps that ends at a visited cell. */
  public long[] pointsTo(int end, int steps) {
    long[] points = new long[steps + 1];
    long point = index.packed(end);
    for (int step = steps, cell = end; step >= 0; step--) {
      points[step] = point;
      int way = wayInto(cell);
      cell -= index.offset(way);
      point -= Ways.shift(way);
    }
    return points;
  }

  /**
   * Returns a span that holds a trail: the least, unless the trail is so long that finding it would
   * not pay.
   */
  public CellSpan span(int length) {
    if (length > index.size / 8) {
      return new CellSpan(0, index.size);
    }
    int first = Integer.MAX_VALUE;
    int last = 0;
    for (int position = 0; position < length; position++) {
      first = Math.min(first, trail[position]);
      last = Math.max(last, trail[position]);
    }
    return new CellSpan(first, last - first + 1);
  }

  /** Makes the cells of a trail fresh again. */
  public void wipe(int length) {
    for (int position = 0; position < length; position++) {
      marks[trail[position]] = FRESH;
    }
  }
}
