package io.github.movewright.path.internal.grid;

import java.util.Arrays;

/**
 * For each straight way, a bit for every cell at which a walk must stop: walls, and cells just past
 * a corner. Each way has its own copy of the map, turned so that walking means going up the bits,
 * and so one piece of code looks 64 cells ahead at once in any direction.
 */
public final class JumpStops {
  static final int EVERY_WAY = 0x0F;
  public static final int LONGEST_RUN = 3 * Long.SIZE;

  private final int size;
  private final long[] bits;
  private final int[] origin = new int[Ways.STRAIGHT];
  private final int[] perColumn;
  private final int[] perRow;

  JumpStops(CellIndex index) {
    size = index.size;
    int column = index.height + 2;
    perColumn = new int[] {-column, 1, column, -1};
    perRow = new int[] {-1, index.stride, 1, -index.stride};
    for (int way = 0; way < Ways.STRAIGHT; way++) {
      int borderCorner = way * index.size + (perRow[way] < 0 ? index.size - 1 : 0);
      origin[way] = borderCorner + perColumn[way] + perRow[way];
    }
    bits = new long[Ways.STRAIGHT * index.size / Long.SIZE + 2];
    Arrays.fill(bits, -1);
  }

  /** Makes a cell stop the walks that go these ways, and no others. */
  void set(int x, int y, int ways) {
    for (int way = 0; way < Ways.STRAIGHT; way++) {
      int bit = position(x, y, way);
      long stops = (ways >> way) & 1;
      bits[bit >> 6] = (bits[bit >> 6] & ~(1L << bit)) | (stops << bit);
    }
  }

  /** Returns the steps from a cell to the next stop, or {@link #LONGEST_RUN} if that is less. */
  public int run(int x, int y, int way) {
    int first = position(x, y, way) + 1;
    int clear = Long.numberOfTrailingZeros(BitWindow.window(bits, first));
    return clear < Long.SIZE ? clear + 1 : longRun(first);
  }

  /** Returns the steps right or left from a numbered cell to the next stop, but at most 65. */
  public int alongRow(int cell, int way) {
    int first = way * size + (way == Ways.RIGHT ? cell : size - 1 - cell);
    return Long.numberOfTrailingZeros(BitWindow.window(bits, first + 1)) + 1;
  }

  private int longRun(int first) {
    for (int passed = Long.SIZE; passed < LONGEST_RUN; passed += Long.SIZE) {
      long ahead = BitWindow.window(bits, first + passed);
      if (ahead != 0) {
        return passed + Long.numberOfTrailingZeros(ahead) + 1;
      }
    }
    return LONGEST_RUN;
  }

  private int position(int x, int y, int way) {
    return origin[way] + x * perColumn[way] + y * perRow[way];
  }
}
