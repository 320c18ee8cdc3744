package io.github.movewright.path.internal.search;

/**
 * The cells that wait for {@link GridAStar}. Priorities just ahead are rounded down into a ring of
 * buckets (Dial's algorithm), which is several times faster than a heap but gives the cells of one
 * bucket in any order. Those beyond the ring wait in a heap, so a cost may be of any size. With
 * buckets of no width, all cells go through the heap and come out in exact order.
 */
final class Frontier {
  /** Few enough that passing all of them empty takes about as long as the heap would. */
  static final int BUCKETS = 512;

  // The ring's numbers begin again before they could overflow.
  private static final int LAST_BUCKET = 1 << 30;

  private final BucketQueue ring = new BucketQueue(BUCKETS);
  private final CellHeap heap = new CellHeap();
  private boolean exact;
  private double width;
  private double bucketsAUnit;
  // The priority at which bucket 0 begins.
  private double origin;

  /** Empties the frontier, for priorities from the lowest up. */
  void restart(double lowest, double bucketWidth) {
    ring.restartAt(0);
    heap.clear();
    exact = bucketWidth < Double.MIN_NORMAL;
    width = bucketWidth;
    bucketsAUnit = 1 / bucketWidth;
    origin = lowest;
  }

  boolean isEmpty() {
    return ring.isEmpty() && heap.isEmpty();
  }

  /** Returns the priority of the cell last taken, or the lowest of its bucket. */
  double floor() {
    return origin + ring.lowest() * width;
  }

  void add(int cell, double priority) {
    int bucket = bucketOf(priority);
    if (!exact && isInRing(bucket)) {
      ring.add(cell, Math.max(bucket, ring.lowest()));
    } else {
      heap.add(cell, priority);
    }
  }

  int take() {
    if (exact) {
      origin = heap.lowest();
      return heap.take();
    }
    if (!heap.isEmpty()) {
      refillRing();
    }
    return ring.take();
  }

  /** In exact order, returns whether the next cell has the priority of the one last taken. */
  boolean nextIsTied() {
    return !heap.isEmpty() && heap.lowest() == origin;
  }

  private void refillRing() {
    if (ring.isEmpty()) {
      origin = heap.lowest();
      ring.restartAt(0);
    }
    while (!heap.isEmpty() && isInRing(bucketOf(heap.lowest()))) {
      double priority = heap.lowest();
      add(heap.take(), priority);
    }
  }

  private int bucketOf(double priority) {
    return (int) ((priority - origin) * bucketsAUnit);
  }

  private boolean isInRing(int bucket) {
    return bucket < ring.lowest() + BUCKETS && bucket < LAST_BUCKET;
  }
}
