package io.github.movewright.puzzles.inarow;

/**
 * Says what a mark on an empty cell would make along one line. Shapes are named as in five in a
 * row, whatever the run: a four is one mark short of winning, and a three is two short. An open
 * shape can grow in two ways at once, so one reply cannot spoil it.
 *
 * <p>A line is a {@code long} with X's marks in its low half and O's in its high half, each centred
 * on the cell. A place off the board is set in both. The same few lines come up again and again, so
 * answers are cached. For one thread.
 */
final class LinePatterns {
  static final int NONE = 0;
  static final int TWO = 1;
  static final int OPEN_TWO = 2;
  static final int THREE = 3;
  static final int OPEN_THREE = 4;
  static final int FOUR = 5;
  static final int OPEN_FOUR = 6;
  static final int FIVE = 7;
  static final int BITS = 3;
  static final int MASK = (1 << BITS) - 1;

  private static final int CENTRE = 15;
  private static final int CACHE_BITS = 14;

  private final int run;
  private final boolean exact;

  // A fresh slot is already right: the empty line has no shape.
  private final long[] cachedLines = new long[1 << CACHE_BITS];
  private final byte[] cachedShapes = new byte[1 << CACHE_BITS];

  LinePatterns(int run, boolean exact) {
    this.run = run;
    this.exact = exact;
  }

  /** Returns the bit of a line for a mark of a side, 0 or 1, so many places from the centre. */
  static long bit(int side, int offset) {
    return 1L << (side * Integer.SIZE + CENTRE + offset);
  }

  /** Returns how far from the centre a mark can matter. */
  int reach() {
    return exact ? run : run - 1;
  }

  /** Returns X's shape in the low {@link #BITS}, and O's above it. */
  int ofBothSides(long line) {
    int slot = (int) ((line * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
    if (cachedLines[slot] != line) {
      int crosses = (int) line;
      int noughts = (int) (line >>> Integer.SIZE);
      cachedLines[slot] = line;
      cachedShapes[slot] =
          (byte) (shape(crosses & ~noughts, noughts) | shape(noughts & ~crosses, crosses) << BITS);
    }
    return cachedShapes[slot];
  }

  /** Slides a window of one run over the centre, and keeps those that lack the fewest marks. */
  private int shape(int own, int blocked) {
    int fewest = run - 1;
    int lastGaps = 0;
    boolean open = false;
    for (int first = CENTRE - run + 1; first <= CENTRE; first++) {
      int window = ((1 << run) - 1) << first;
      int flanks = (window << 1 | window >>> 1) & ~window;
      int gaps = window & ~own & ~(1 << CENTRE);
      int lacking = Integer.bitCount(gaps);
      if ((window & blocked) == 0 && !(exact && (flanks & own) != 0) && lacking <= fewest) {
        open = lacking == fewest && (open || Integer.bitCount(gaps ^ lastGaps) == 2);
        fewest = lacking;
        lastGaps = gaps;
      }
    }
    if (fewest == run - 1) {
      return NONE;
    }
    return switch (fewest) {
      case 0 -> FIVE;
      case 1 -> open ? OPEN_FOUR : FOUR;
      case 2 -> open ? OPEN_THREE : THREE;
      case 3 -> open ? OPEN_TWO : TWO;
      default -> TWO;
    };
  }
}
