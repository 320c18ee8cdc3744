package io.github.movewright.path.internal.search;

/**
 * The cells that wait for {@link GridAStar}. Priorities just ahead are rounded down into a ring of
 * buckets (Dial's algorithm), which is several times faster than a heap but gives the cells of one
 * bucket in any order. Those beyond the ring wait in a heap, so a cost may be of any size. With
 * buckets of no width, all cells go through the heap and come out in exact order.
 */
final class Frontier {
  private final BucketQueue ring = new BucketQueue();
  private final CellHeap heap = new CellHeap();
  private boolean exact;
  private double width;
  private double bucketsAUnit;
  // The priority at which bucket 0 begins.
  private double origin;
  private double floor;

  /** Empties the frontier, for priorities from the lowest up. */
  void restart(double lowest, double bucketWidth) {
    ring.restartAt(0);
    heap.clear();
    exact = bucketWidth < Double.MIN_NORMAL;
    width = bucketWidth;
    bucketsAUnit = 1 / bucketWidth;
    origin = lowest;
    floor = lowest;
  }

  boolean isEmpty() {
    return ring.isEmpty() && heap.isEmpty();
  }

  /** Returns the priority of the cell last taken, or the lowest of its bucket. */
  double floor() {
    return floor;
  }

  void add(int cell, double priority) {
    int ahead = bucketsAhead(priority);
    if (!exact && ahead < BucketQueue.REACH) {
      ring.add(cell, ring.lowest() + Math.max(ahead, 0));
    } else {
      heap.add(cell, priority);
    }
  }

  int take() {
    if (exact) {
      floor = heap.lowest();
      return heap.take();
    }
    if (!heap.isEmpty()) {
      refillRing();
    }
    int cell = ring.take();
    floor = origin + ring.lowest() * width;
    return cell;
  }

  private void refillRing() {
    if (ring.isEmpty()) {
      origin = heap.lowest();
      floor = origin;
      ring.restartAt(0);
    }
    while (!heap.isEmpty() && bucketsAhead(heap.lowest()) < BucketQueue.REACH) {
      double priority = heap.lowest();
      add(heap.take(), priority);
    }
  }

  private int bucketsAhead(double priority) {
    return (int) ((priority - floor) * bucketsAUnit);
  }
}
