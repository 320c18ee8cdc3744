package io.github.movewright.logic.internal;

import io.github.movewright.search.internal.WorkMeter;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * A lambda's allowed tuples, as in the Compact-Table algorithm: each value at each position has a
 * bit set of the tuples that use it, so 64 tuples are checked at a time.
 */
final class TableConstraint extends Constraint {
  private final int values;
  private final int blockSize;

  /** For each 64 tuples a block, with a word for each position and value. */
  private long[] blocks;

  private int tuples;

  /**
   * Asks about every tuple, or with {@code distinct} about those that repeat no value.
   *
   * @param allows the rule, which must not change the array that it is given
   */
  TableConstraint(
      int[] spots, int values, boolean distinct, Predicate<int[]> allows, WorkMeter meter) {
    super(spots);
    this.values = values;
    this.blockSize = spots.length * values;
    this.blocks = new long[4 * blockSize];
    list(new int[spots.length], 0, Bits.all(values), distinct, allows, meter);
    meter.reserve(8L * blocks.length);
  }

  private void list(
      int[] tuple, int at, long free, boolean distinct, Predicate<int[]> allows, WorkMeter meter) {
    if (at == tuple.length) {
      meter.ask(1);
      if (allows.test(tuple)) {
        add(tuple);
      }
      return;
    }
    for (long left = free; left != 0; left &= left - 1) {
      tuple[at] = Bits.first(left);
      list(tuple, at + 1, distinct ? free ^ (left & -left) : free, distinct, allows, meter);
    }
  }

  private void add(int[] tuple) {
    int block = (tuples >>> 6) * blockSize;
    if (block == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * block);
    }
    for (int i = 0; i < tuple.length; i++) {
      blocks[block + i * values + tuple[i]] |= 1L << tuples;
    }
    tuples++;
  }

  @Override
  int scratchSize() {
    return spots.length;
  }

  @Override
  boolean narrow(long[] domains, long[] unsupported) {
    int size = spots.length;
    System.arraycopy(domains, 0, unsupported, 0, size);
    boolean holds = size == 0 && tuples > 0;
    for (int block = 0, end = (tuples + 63) / 64 * blockSize; block < end; block += blockSize) {
      long valid = validIn(block, domains);
      if (valid == 0) {
        continue;
      }
      holds = true;
      long anyLeft = 0;
      for (int i = 0, row = block; i < size; i++, row += values) {
        long still = unsupported[i];
        for (long left = still; left != 0; left &= left - 1) {
          still ^= (blocks[row + Bits.first(left)] & valid) != 0 ? left & -left : 0;
        }
        unsupported[i] = still;
        anyLeft |= still;
      }
      if (anyLeft == 0) {
        return true;
      }
    }
    for (int i = 0; i < size; i++) {
      domains[i] &= ~unsupported[i];
    }
    return holds;
  }

  /** Returns the tuples of one block that lie within the domains. */
  private long validIn(int block, long[] domains) {
    long valid = -1L;
    for (int i = 0, row = block; i < spots.length && valid != 0; i++, row += values) {
      long using = 0;
      for (long left = domains[i]; left != 0; left &= left - 1) {
        using |= blocks[row + Bits.first(left)];
      }
      valid &= using;
    }
    return valid;
  }
}
