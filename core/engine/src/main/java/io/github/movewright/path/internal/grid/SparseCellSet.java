package io.github.movewright.path.internal.grid;

/**
 * A set of cells anywhere on the plane. It hashes tiles of 8 by 8 cells, a bit for each, so the
 * compact region that a search covers takes a table small enough to make afresh for every query.
 */
public final class SparseCellSet {
  // Pairs of a tile's position and its bits. A pair with no bits is free.
  private long[] table = new long[2 * 32];
  private int tiles;

  /** Returns whether a cell has been added. */
  public boolean contains(int x, int y) {
    return (table[slotOf(PackedCell.of(x >> 3, y >> 3)) + 1] & bit(x, y)) != 0;
  }

  /** Adds a cell, and returns whether it is new. */
  public boolean add(int x, int y) {
    long tile = PackedCell.of(x >> 3, y >> 3);
    int slot = slotOf(tile);
    long bits = table[slot + 1];
    table[slot + 1] = bits | bit(x, y);
    if (bits == 0) {
      table[slot] = tile;
      if (++tiles > table.length / 4) {
        grow();
      }
    }
    return (bits & bit(x, y)) == 0;
  }

  /** Returns the most that the table can allocate while so many cells are added. */
  public long bytesToAdd(int cells) {
    return tiles + cells > table.length / 4 ? 2L * Long.BYTES * table.length : 0;
  }

  private int slotOf(long tile) {
    int mask = table.length - 2;
    int slot = (int) ((tile * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (table[slot] != tile && table[slot + 1] != 0) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = table;
    table = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        System.arraycopy(old, from, table, slotOf(old[from]), 2);
      }
    }
  }

  private static long bit(int x, int y) {
    return 1L << (((y & 7) << 3) | (x & 7));
  }
}
