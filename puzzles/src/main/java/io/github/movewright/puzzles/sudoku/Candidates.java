package io.github.movewright.puzzles.sudoku;

import java.util.Arrays;

/**
 * Where each digit may still go, narrowed by every deduction that is cheap. Digits count from 0
 * here. A method that returns false has met a contradiction, and leaves the rest undefined.
 */
final class Candidates {
  // A digit has a slot for each band, and one for each stack. With four apiece there are at most
  // 64, so a set of slots is a long.
  private static final int SLOTS = 4;

  private final Bands bands;

  /** By digit and band, the cells that may hold the digit. */
  private final long[] places;

  /** By digit and stack, which columns of each band may hold the digit. */
  private final int[] stackLinks;

  /** By band, the cells whose digit is not settled. */
  private final long[] open;

  /** The slots whose places have shrunk since they were last looked at. */
  private long changed;

  Candidates(Bands bands) {
    this.bands = bands;
    places = new long[bands.size * SLOTS];
    stackLinks = new int[bands.size * SLOTS];
    open = new long[bands.count];
  }

  /** Starts from a puzzle's givens. */
  boolean give(SudokuGrid puzzle) {
    Arrays.fill(places, bands.wholeBand);
    Arrays.fill(open, bands.wholeBand);
    Arrays.fill(stackLinks, (1 << (bands.count * bands.count)) - 1);
    for (int band = 0; band < bands.count; band++) {
      for (int bit = 0; bit < bands.cellsInBand; bit++) {
        int digit = puzzle.at(band * bands.cellsInBand + bit);
        if (digit != 0) {
          claimRow((digit - 1) * SLOTS + band, bit);
        }
      }
    }
    return deduce();
  }

  void copy(Candidates other) {
    System.arraycopy(other.places, 0, places, 0, places.length);
    System.arraycopy(other.stackLinks, 0, stackLinks, 0, stackLinks.length);
    System.arraycopy(other.open, 0, open, 0, open.length);
    changed = 0;
  }

  boolean place(int cell, int digit) {
    claimRow(digit * SLOTS + cell / bands.cellsInBand, cell % bands.cellsInBand);
    return deduce();
  }

  boolean ruleOut(int cell, int digit) {
    remove(digit * SLOTS + cell / bands.cellsInBand, 1L << (cell % bands.cellsInBand));
    return deduce();
  }

  boolean isSolved() {
    long anyOpen = 0;
    for (long cells : open) {
      anyOpen |= cells;
    }
    return anyOpen == 0;
  }

  /** Returns a bit for each digit that a cell may hold. */
  int digitsAt(int cell) {
    return digitsAt(cell / bands.cellsInBand, cell % bands.cellsInBand);
  }

  /** Returns the open cell with the fewest digits for the failures that it has caused. */
  int tightestCell(int[] failures) {
    int best = 0;
    long bestWeight = 0;
    long bestDigits = 1;
    for (int band = 0; band < bands.count; band++) {
      for (long rest = open[band]; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        int cell = band * bands.cellsInBand + bit;
        long weight = failures[cell] + 1L;
        // An open cell has at least two digits, which spares most cells the counting.
        if (weight * bestDigits > bestWeight * 2) {
          int digits = Integer.bitCount(digitsAt(band, bit));
          if (weight * bestDigits > bestWeight * digits) {
            best = cell;
            bestWeight = weight;
            bestDigits = digits;
          }
        }
      }
    }
    return best;
  }

  /** Returns the digits of a solved grid, counted from 1. */
  byte[] toDigits() {
    byte[] digits = new byte[bands.size * bands.size];
    for (int digit = 0; digit < bands.size; digit++) {
      for (int band = 0; band < bands.count; band++) {
        for (long rest = places[digit * SLOTS + band]; rest != 0; rest &= rest - 1) {
          digits[band * bands.cellsInBand + Long.numberOfTrailingZeros(rest)] = (byte) (digit + 1);
        }
      }
    }
    return digits;
  }

  private int digitsAt(int band, int bit) {
    int digits = 0;
    for (int digit = 0; digit < bands.size; digit++) {
      digits |= (int) ((places[digit * SLOTS + band] >>> bit) & 1) << digit;
    }
    return digits;
  }

  private boolean deduce() {
    while (changed != 0) {
      // Working in rounds lets a slot gather several changes before it is looked at again.
      for (long round = changed; round != 0; round &= round - 1) {
        if (!narrowBand(Long.numberOfTrailingZeros(round))) {
          return false;
        }
      }
      for (int band = 0; band < bands.count; band++) {
        if (!claimLoneDigits(band)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean narrowBand(int slot) {
    changed &= ~(1L << slot);
    long cells = bands.matchable(places[slot]);
    if (cells == 0) {
      return false;
    }
    places[slot] = cells;
    int band = slot % SLOTS;
    long settled = bands.aloneInRow(cells) & open[band];
    if (settled != 0) {
      open[band] &= ~settled;
      for (int other = band; other < places.length; other += SLOTS) {
        remove(other, other == slot ? 0 : settled);
      }
    }
    return narrowStacks(slot - band, band, ~bands.columnsOf(cells));
  }

  /** Passes on to a digit's other bands that one of them has lost some columns. */
  private boolean narrowStacks(int firstSlot, int band, int lostColumns) {
    int width = bands.count;
    for (int stack = 0; stack < bands.stacks; stack++) {
      int lost = ((lostColumns >>> (stack * width)) & ((1 << width) - 1)) << (band * width);
      int before = stackLinks[firstSlot + stack];
      if ((before & lost) != 0) {
        int after = bands.matchableInStack(before & ~lost);
        if (after == 0) {
          return false;
        }
        stackLinks[firstSlot + stack] = after;
        for (int rest = before & ~lost & ~after; rest != 0; rest &= rest - 1) {
          int link = Integer.numberOfTrailingZeros(rest);
          remove(firstSlot + link / width, bands.column(stack * width + link % width));
        }
      }
    }
    return true;
  }

  /** Gives each cell that has only one digit left to that digit. */
  private boolean claimLoneDigits(int band) {
    long once = 0;
    long twice = 0;
    for (int slot = band; slot < places.length; slot += SLOTS) {
      twice |= once & places[slot];
      once |= places[slot];
    }
    long lone = open[band] & ~twice;
    for (int slot = band; lone != 0 && slot < places.length; slot += SLOTS) {
      for (long rest = lone & places[slot]; rest != 0; rest &= rest - 1) {
        claimRow(slot, Long.numberOfTrailingZeros(rest));
      }
    }
    return once == bands.wholeBand;
  }

  /** Leaves a digit one cell in its row. The box, the column and the cell follow by deduction. */
  private void claimRow(int slot, int bit) {
    remove(slot, bands.rowOf(bit) & ~(1L << bit));
  }

  private void remove(int slot, long cells) {
    long lost = places[slot] & cells;
    places[slot] ^= lost;
    // The sign bit says whether anything was lost; a branch here would be mispredicted often.
    changed |= ((lost | -lost) >>> (Long.SIZE - 1)) << slot;
  }
}
