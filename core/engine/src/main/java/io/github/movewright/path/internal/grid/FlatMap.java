package io.github.movewright.path.internal.grid;

import io.github.movewright.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A terrain unpacked into flat arrays for one query at a time. Shown a changed copy of its terrain,
 * it redoes only the cells around each change.
 */
public final class FlatMap {
  /** Where {@link #openBitsAround} puts its own cell. */
  public static final int MIDDLE_BIT = Long.SIZE / 2;

  private static final int BYTES_A_CELL = 7;

  // Jumps and runs stop at corners, so they pay only with so many open cells for each corner.
  private static final int CELLS_A_CORNER_FOR_JUMPS = 3;
  private static final int CELLS_A_CORNER_FOR_RUNS = 7;

  public final CellIndex index;
  public final VisitMarks marks;
  public final JumpStops stops;
  public final CostTable costs;
  // A bit for each open cell, moved up so that a window read from a cell has it in the middle.
  private final long[] openBits;
  private final byte[] openAround;
  private @Nullable CostMap shown;
  private int openCells;
  private int corners;

  /** Allocates the arrays for a terrain, which must then be {@linkplain #show shown}. */
  public FlatMap(CostMap terrain) {
    index = terrain.index();
    marks = new VisitMarks(index);
    stops = new JumpStops(index);
    costs = new CostTable(index, terrain.hasCosts());
    openBits = new long[index.size / Long.SIZE + 2];
    openAround = new byte[index.size];
  }

  /** Returns about how much memory a terrain takes when it is unpacked. */
  public static long bytesFor(CostMap terrain) {
    return (long) (BYTES_A_CELL + (terrain.hasCosts() ? Double.BYTES : 0)) * terrain.index().size;
  }

  /** Becomes the terrain, or a changed copy of it. */
  @SuppressWarnings("ReferenceEquality") // only a short cut past finding no differences
  public void show(CostMap terrain) {
    if (shown == null) {
      unpack(terrain);
    } else if (terrain != shown) {
      for (Cell strip : shown.strips().differences(terrain.strips())) {
        replace(strip.x(), shown.strips().get(strip), terrain.strips().get(strip));
      }
    }
    shown = terrain;
  }

  /** Returns the ways to a cell's open neighbours, or none if it is blocked. */
  public int openAround(int cell) {
    return openAround[cell] & 0xFF;
  }

  /** Returns a bit for each of the 64 cells around one in reading order, set if it is open. */
  public long openBitsAround(int cell) {
    return BitWindow.window(openBits, cell);
  }

  /** Returns whether the walls are so scattered that jumps would be short. */
  public boolean isScattered() {
    return corners * CELLS_A_CORNER_FOR_JUMPS > openCells;
  }

  /** Returns whether a distance field is quicker to fill by runs along rows than cell by cell. */
  public boolean hasLongRuns() {
    return corners * CELLS_A_CORNER_FOR_RUNS <= openCells;
  }

  /** Works out the ways to a cell's open neighbours, even if it is blocked. */
  public int lookAround(int cell) {
    int open = 0;
    for (int way = 0; way < Ways.ALL; way++) {
      open |= marks.freshness(cell + index.offset(way)) << way;
    }
    return open;
  }

  /** Makes every scan stop at a cell, until it is {@linkplain #survey surveyed} again. */
  public void stopAt(int x, int y) {
    stops.set(x, y, JumpStops.EVERY_WAY);
  }

  /** Works out all that follows from a cell and its neighbours. */
  public void survey(int x, int y) {
    int cell = index.of(x, y);
    boolean open = marks.isFresh(cell);
    int around = open ? lookAround(cell) : 0;
    int turns = JumpPruning.arrivalsThatTurn(around);
    corners +=
        Integer.signum(turns) - Integer.signum(JumpPruning.arrivalsThatTurn(openAround(cell)));
    openAround[cell] = (byte) around;
    stops.set(x, y, open ? turns : JumpStops.EVERY_WAY);
  }

  private void unpack(CostMap terrain) {
    for (int number = 0; number < terrain.strips().width(); number++) {
      CostStrip strip = terrain.strips().get(number, 0);
      costs.add(number, strip);
      for (long open = strip.open(); open != 0; open &= open - 1) {
        flip(cellOf(number, open));
      }
    }
    for (int y = 0; y < index.height; y++) {
      for (int x = 0; x < index.width; x++) {
        if (marks.isFresh(index.of(x, y))) {
          survey(x, y);
        }
      }
    }
  }

  private void replace(int number, CostStrip before, CostStrip after) {
    costs.remove(before);
    costs.add(number, after);
    for (long changed = before.open() ^ after.open(); changed != 0; changed &= changed - 1) {
      int cell = cellOf(number, changed);
      flip(cell);
      surveyAround(index.x(cell), index.y(cell));
    }
  }

  private void surveyAround(int centreX, int centreY) {
    for (int y = centreY - 1; y <= centreY + 1; y++) {
      for (int x = centreX - 1; x <= centreX + 1; x++) {
        if (index.contains(x, y)) {
          survey(x, y);
        }
      }
    }
  }

  private void flip(int cell) {
    marks.flip(cell);
    openBits[(cell + MIDDLE_BIT) >> 6] ^= 1L << (cell + MIDDLE_BIT);
    openCells += marks.isFresh(cell) ? 1 : -1;
  }

  private int cellOf(int strip, long lowestBit) {
    return index.ofPlace(strip * CostStrip.CELLS + Long.numberOfTrailingZeros(lowestBit));
  }
}
