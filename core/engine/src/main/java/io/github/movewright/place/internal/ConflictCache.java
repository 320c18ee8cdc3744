package io.github.movewright.place.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the rules' answers, a row for each option that was tried, in a bounded space: when that is
 * full, all are forgotten. A row holds only its words that are not 0, which for a rule about
 * neighbours is a handful however many spots there are.
 */
final class ConflictCache {
  private static final long MOST_BYTES = 32L << 20;
  private static final int MOST_ROWS = 1 << 16;
  private static final int BYTES_A_ROW = 64;

  private final @Nullable SparseRow[] rows;
  private final PlacementMeter meter;
  private long bytes;
  private long reserved;

  ConflictCache(int options, PlacementMeter meter) {
    this.meter = meter;
    rows = new SparseRow[Math.min(options, MOST_ROWS)];
  }

  @Nullable SparseRow recall(int option) {
    SparseRow row = rows[option % MOST_ROWS];
    return row != null && row.option == option ? row : null;
  }

  SparseRow keep(int option, long[] clashing) {
    SparseRow row = new SparseRow(option, clashing);
    long more = BYTES_A_ROW + (long) row.words.length * (Integer.BYTES + Long.BYTES);
    if (bytes + more > MOST_BYTES) {
      Arrays.fill(rows, null);
      bytes = 0;
    }
    bytes += more;
    if (bytes > reserved) {
      meter.reserve(bytes - reserved);
      reserved = bytes;
    }
    rows[option % MOST_ROWS] = row;
    return row;
  }

  /** A set of options: {@code masks[i]} is its word number {@code words[i]}. */
  static final class SparseRow {
    final int[] words;
    final long[] masks;
    private final int option;

    private SparseRow(int option, long[] set) {
      this.option = option;
      int used = 0;
      for (long mask : set) {
        used += mask == 0 ? 0 : 1;
      }
      words = new int[used];
      masks = new long[used];
      for (int word = set.length - 1; word >= 0; word--) {
        if (set[word] != 0) {
          words[--used] = word;
          masks[used] = set[word];
        }
      }
    }
  }
}
