package io.github.movewright.puzzles.sudoku;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A shape as bits. A band is a row of boxes, and a stack is a column of boxes. Even on 16 by 16 a
 * band has only 64 cells, so any set of them is one {@code long}, in reading order.
 */
final class Bands {
  // The tables of 16 by 16 take a megabyte, so each shape's are made when first needed.
  private static final Map<GridShape, Bands> MADE = new ConcurrentHashMap<>();

  final int size;
  final int count;
  final int stacks;
  final int cellsInBand;
  final long wholeBand;

  private final int wholeRow;
  private final long firstColumn;
  private final long lastColumn;
  private final long[] rowOfBit;
  private final byte[] boxesOfRow;
  private final long[] cellsOfMatchings;
  private final int[] stackMatchings;

  private Bands(GridShape shape) {
    size = shape.size;
    count = shape.boxWidth;
    stacks = shape.boxHeight;
    cellsInBand = size * shape.boxHeight;
    wholeBand = -1L >>> (Long.SIZE - cellsInBand);
    wholeRow = (1 << size) - 1;
    firstColumn = Long.divideUnsigned(wholeBand, wholeRow);
    lastColumn = firstColumn << (size - 1);
    rowOfBit = new long[cellsInBand];
    Arrays.setAll(rowOfBit, bit -> (long) wholeRow << (bit / size * size));
    boxesOfRow = new byte[1 << size];
    for (int row = 1; row <= wholeRow; row++) {
      int box = Integer.numberOfTrailingZeros(row) / shape.boxWidth;
      boxesOfRow[row] = (byte) (boxesOfRow[row & (row - 1)] | (1 << box));
    }
    cellsOfMatchings =
        Arrays.stream(Matchings.table(stacks))
            .mapToLong(links -> cellsOf(links, shape.boxWidth))
            .toArray();
    stackMatchings = Matchings.table(count);
  }

  static Bands of(GridShape shape) {
    return MADE.computeIfAbsent(shape, Bands::new);
  }

  /** Returns those of a digit's cells that let it stand once in each row and box of the band. */
  long matchable(long cells) {
    int links = 0;
    for (int row = 0; row < stacks; row++) {
      links |= boxesOfRow[(int) (cells >>> (row * size)) & wholeRow] << (row * stacks);
    }
    return cells & cellsOfMatchings[links];
  }

  /** Returns those of a stack's links, from bands to columns, that some matching uses. */
  int matchableInStack(int links) {
    return stackMatchings[links];
  }

  /** Returns a bit for each column that has one of the cells. */
  int columnsOf(long cells) {
    long folded = cells | (cells >>> size);
    return (int) (folded | (folded >>> (2 * size))) & wholeRow;
  }

  long column(int x) {
    return firstColumn << x;
  }

  long rowOf(int bit) {
    return rowOfBit[bit];
  }

  /** Returns the cells that are alone in their rows, given that no row is empty. */
  long aloneInRow(long cells) {
    long later = cells & (cells - firstColumn);
    long crowded = (((later & ~lastColumn) + (wholeBand & ~lastColumn)) | later) & lastColumn;
    return cells & ~((crowded >>> (size - 1)) * wholeRow);
  }

  private static long cellsOf(int links, int boxWidth) {
    long cells = 0;
    for (int rest = links; rest != 0; rest &= rest - 1) {
      cells |= ((1L << boxWidth) - 1) << (Integer.numberOfTrailingZeros(rest) * boxWidth);
    }
    return cells;
  }
}
