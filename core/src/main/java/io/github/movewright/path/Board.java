package io.github.movewright.path;

import io.github.movewright.grid.Cell;

/**
 * A terrain unpacked into flat arrays for one query at a time. Shown a changed copy of its terrain,
 * it redoes only the cells around each change.
 */
final class Board {
  // Where at least one open cell in so many is at a corner, jumps are too short to pay.
  private static final int CELLS_A_CORNER_WHEN_SCATTERED = 3;

  final Layout layout;
  final Marks marks;
  final StopLines stops;
  final Costs costs;
  final Ripples ripples;
  private final byte[] legalWays;
  private Terrain shown;
  private int openCells;
  private int corners;

  Board(Terrain terrain) {
    layout = terrain.layout;
    marks = new Marks(layout);
    stops = new StopLines(layout);
    costs = new Costs(layout);
    ripples = new Ripples(layout);
    legalWays = new byte[layout.size];
    shown = terrain;
    for (int number = 0; number < terrain.strips.width(); number++) {
      Strip strip = terrain.strips.get(number, 0);
      costs.add(number, strip);
      for (long open = strip.open(); open != 0; open &= open - 1) {
        flip(cellOf(number, open));
      }
    }
    for (int y = 0; y < layout.height; y++) {
      for (int x = 0; x < layout.width; x++) {
        if (marks.isFresh(layout.index(x, y))) {
          survey(x, y);
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // only a short cut past finding no differences
  void show(Terrain terrain) {
    if (terrain != shown) {
      for (Cell strip : shown.strips.differences(terrain.strips)) {
        replace(strip.x(), shown.strips.get(strip), terrain.strips.get(strip));
      }
      shown = terrain;
    }
  }

  /** Returns the eight-way steps that are legal from a cell, which are none if it is blocked. */
  int legalWays(int cell) {
    return legalWays[cell] & 0xFF;
  }

  boolean isScattered() {
    return corners * CELLS_A_CORNER_WHEN_SCATTERED > openCells;
  }

  /** Returns the ways to a cell's open neighbours that cut no corner, even if it is blocked. */
  int waysAround(int cell) {
    int open = 0;
    for (int way = 0; way < Ways.ALL; way++) {
      open |= marks.freshness(cell + layout.offset(way)) << way;
    }
    return Ways.legalAmong(open);
  }

  /** Makes every scan stop at a cell, until it is {@linkplain #survey surveyed} again. */
  void stopAt(int x, int y) {
    stops.set(x, y, StopLines.EVERY_WAY);
  }

  /** Works out all that follows from a cell and its neighbours. */
  void survey(int x, int y) {
    int cell = layout.index(x, y);
    boolean open = marks.isFresh(cell);
    int legal = open ? waysAround(cell) : 0;
    int turns = Pruning.arrivalsThatTurn(legal);
    corners += Integer.signum(turns) - Integer.signum(Pruning.arrivalsThatTurn(legalWays(cell)));
    legalWays[cell] = (byte) legal;
    stops.set(x, y, open ? turns : StopLines.EVERY_WAY);
  }

  private void replace(int number, Strip before, Strip after) {
    costs.remove(before);
    costs.add(number, after);
    for (long changed = before.open() ^ after.open(); changed != 0; changed &= changed - 1) {
      int cell = cellOf(number, changed);
      flip(cell);
      surveyAround(layout.x(cell), layout.y(cell));
    }
  }

  private void surveyAround(int centreX, int centreY) {
    for (int y = centreY - 1; y <= centreY + 1; y++) {
      for (int x = centreX - 1; x <= centreX + 1; x++) {
        if (layout.contains(x, y)) {
          survey(x, y);
        }
      }
    }
  }

  private void flip(int cell) {
    marks.flip(cell);
    ripples.flip(cell);
    openCells += marks.isFresh(cell) ? 1 : -1;
  }

  private int cellOf(int strip, long lowestBit) {
    return layout.indexOfPlace(strip * Strip.CELLS + Long.numberOfTrailingZeros(lowestBit));
  }
}
