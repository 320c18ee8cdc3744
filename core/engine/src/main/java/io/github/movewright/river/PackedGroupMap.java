package io.github.movewright.river;

/** A hash table from packed groups to small numbers, in which 0 stands for no entry. */
final class PackedGroupMap {
  private static final int FIRST_CAPACITY = 1 << 6;
  private static final int MOST_CAPACITY = 1 << 30;

  private long[] groups = new long[FIRST_CAPACITY];
  private byte[] values = new byte[FIRST_CAPACITY];
  private int size;

  /** Returns a key's slot among a power of two, by Fibonacci hashing. */
  static int spread(long key, int slots) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots - 1));
  }

  int get(long group) {
    return values[slotOf(group)];
  }

  /** Enters a group that has no entry yet. */
  void put(long group, int value) {
    store(group, (byte) value);
    if (++size > groups.length / 2) {
      grow();
    }
  }

  private void store(long group, byte value) {
    int slot = slotOf(group);
    groups[slot] = group;
    values[slot] = value;
  }

  private int slotOf(long group) {
    int mask = groups.length - 1;
    int slot = spread(group, groups.length);
    while (groups[slot] != group && values[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldGroups = groups;
    byte[] oldValues = values;
    if (oldGroups.length == MOST_CAPACITY) {
      throw new OutOfMemoryError("more groups than an array can hold");
    }
    groups = new long[2 * oldGroups.length];
    values = new byte[groups.length];
    for (int old = 0; old < oldGroups.length; old++) {
      if (oldValues[old] != 0) {
        store(oldGroups[old], oldValues[old]);
      }
    }
  }
}
