package io.github.movewright.path.internal.search;

import java.util.Arrays;

/** A binary heap of cells by a priority that is not negative, in primitive arrays. */
final class CellHeap {
  // The bits of such doubles sort as the doubles do, and compare faster. The root is at 1.
  private long[] keys = new long[256];
  private int[] cells = new int[256];
  private int size;

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  double lowest() {
    return Double.longBitsToDouble(keys[1]);
  }

  void add(int cell, double priority) {
    if (++size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      cells = Arrays.copyOf(cells, 2 * size);
    }
    rise(size, Double.doubleToRawLongBits(priority), cell);
  }

  // The hole sinks all the way, with no branch to mispredict, and the last entry rises into it.
  int take() {
    int taken = cells[1];
    int hole = 1;
    for (int child = 2; child < size; child = 2 * hole) {
      child += (int) ((keys[child + 1] - keys[child]) >>> 63);
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    rise(hole, keys[size], cells[size]);
    size--;
    return taken;
  }

  private void rise(int hole, long key, int cell) {
    for (; hole > 1 && key < keys[hole / 2]; hole /= 2) {
      keys[hole] = keys[hole / 2];
      cells[hole] = cells[hole / 2];
    }
    keys[hole] = key;
    cells[hole] = cell;
  }
}
