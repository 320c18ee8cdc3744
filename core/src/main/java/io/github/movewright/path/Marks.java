package io.github.movewright.path;

/**
 * One byte a cell that says both whether it is open and how a search came to it, with the trail of
 * cells visited. A search tests a neighbour with one read, and wipes only its trail when it ends.
 */
final class Marks {
  private static final int FRESH = 1;
  private static final int GOAL = 2;
  private static final int WAY_SHIFT = 2;

  private final Layout layout;
  private final byte[] marks;
  private final int[] trail;

  Marks(Layout layout) {
    this.layout = layout;
    marks = new byte[layout.size];
    trail = new int[layout.width * layout.height + 1];
  }

  /** Opens a blocked cell or blocks an open one, between searches. */
  void flip(int cell) {
    marks[cell] ^= FRESH;
  }

  /** Returns whether a cell is open and not yet visited. */
  boolean isFresh(int cell) {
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
  int visit(int cell, int way, int length) {
    int mark = marks[cell];
    int fresh = mark & FRESH;
    marks[cell] = (byte) (mark ^ (-fresh & (FRESH | (way << WAY_SHIFT))));
    trail[length] = cell;
    return length + fresh;
  }

  /** Visits the fresh cells above, right of, below and left of a cell, in that order. */
  int visitAround(int cell, int length) {
    length = visit(cell - layout.stride, Ways.UP, length);
    length = visit(cell + 1, Ways.RIGHT, length);
    length = visit(cell + layout.stride, Ways.DOWN, length);
    return visit(cell - 1, Ways.LEFT, length);
  }

  /**
   * Visits all around the last cells of the trail, for a search with no goals that needs no way
   * back, and returns the trail's new length. Visited cells must have the mark 0, as way UP gives.
   */
  int coverAround(int first, int end) {
    int stride = layout.stride;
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

  int visited(int position) {
    return trail[position];
  }

  int wayInto(int cell) {
    return marks[cell] >> WAY_SHIFT;
  }

  void setGoals(int[] cells) {
    for (int cell : cells) {
      marks[cell] |= GOAL;
    }
  }

  void clearGoals(int[] cells) {
    for (int cell : cells) {
      marks[cell] &= ~GOAL;
    }
  }

  boolean isGoal(int cell) {
    return (marks[cell] & GOAL) != 0;
  }

  /** Returns the cells of the route of so many steps that ends at a visited cell. */
  long[] pointsTo(int end, int steps) {
    long[] points = new long[steps + 1];
    long point = layout.point(end);
    for (int step = steps, cell = end; step >= 0; step--) {
      points[step] = point;
      int way = wayInto(cell);
      cell -= layout.offset(way);
      point -= Ways.shift(way);
    }
    return points;
  }

  /** Returns a span that holds a trail: the least, unless there is little memory to save. */
  Span span(int length) {
    if (length > layout.size / 2) {
      return new Span(0, layout.size);
    }
    int first = Integer.MAX_VALUE;
    int last = 0;
    for (int position = 0; position < length; position++) {
      first = Math.min(first, trail[position]);
      last = Math.max(last, trail[position]);
    }
    return new Span(first, last - first + 1);
  }

  /** Makes the cells of a trail fresh again. */
  void wipe(int length) {
    for (int position = 0; position < length; position++) {
      marks[trail[position]] = FRESH;
    }
  }
}
