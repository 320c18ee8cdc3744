package io.github.movewright.replay;

import java.util.Arrays;

/**
 * Up to 32 consecutive entries, shared by every list that ends within them. A slot is written once
 * and each list reads only its own slots, so an append can fill the next one in place.
 */
final class Chunk<T> {
  static final int BITS = 5;
  static final int CAPACITY = 1 << BITS;
  static final int MASK = CAPACITY - 1;

  /** The index that the first entry has in its lists. */
  final int offset;

  private final long[] times;
  private final Object[] values;

  // Only the thread that made a chunk fills it, which spares each append an atomic instruction.
  // Other threads see the slots through the final fields of the list that the append returns.
  private final long writer = Thread.currentThread().getId();
  private int filled;

  Chunk(int offset) {
    this(offset, new long[CAPACITY], new Object[CAPACITY]);
  }

  private Chunk(int offset, long[] times, Object[] values) {
    this.offset = offset;
    this.times = times;
    this.values = values;
  }

  /** Returns a chunk with this one's entries before a slot, and a new one in that slot. */
  Chunk<T> with(int slot, long time, T value) {
    Chunk<T> free = writer == Thread.currentThread().getId() && filled == slot ? this : copy(slot);
    free.times[slot] = time;
    free.values[slot] = value;
    free.filled = slot + 1;
    return free;
  }

  long time(int slot) {
    return times[slot];
  }

  @SuppressWarnings("unchecked") // only a T is ever stored
  T value(int slot) {
    return (T) values[slot];
  }

  /** Returns the last of the first slots that is not after a time; slot 0 must not be. */
  int lastThrough(long time, int slots) {
    int low = 0;
    for (int left = slots; left > 1; left -= left >>> 1) {
      int middle = low + (left >>> 1);
      low = times[middle] <= time ? middle : low;
    }
    return low;
  }

  private Chunk<T> copy(int slots) {
    Object[] kept = new Object[CAPACITY];
    System.arraycopy(values, 0, kept, 0, slots);
    return new Chunk<>(offset, Arrays.copyOf(times, CAPACITY), kept);
  }
}
