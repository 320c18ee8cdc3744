package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Says how good a place for a piece is, by the pile that it would leave. The features are
 * Dellacherie's six and the two about holes that Thiery and Scherrer added, with their weights.
 */
final class PileEvaluation {
  private static final double LANDING_HEIGHT = -12.6;
  private static final double ERODED_CELLS = 6.6;
  private static final double ROW_TRANSITIONS = -9.2;
  private static final double COLUMN_TRANSITIONS = -19.8;
  private static final double HOLES = -13.1;
  private static final double WELLS = -10.5;
  private static final double HOLE_DEPTH = -1.6;
  private static final double ROWS_WITH_HOLES = -24;
  private static final double BLOCKED_ENTRY = -1e6;

  private final int width;
  private final int height;
  private final int piled;

  // Rows count from the floor here. There is room above the pile for the piece that is tried.
  private final boolean[][] rows;
  private final int[] filled;

  // For each column, as the rows go by from the top.
  private final int[] above;
  private final int[] wellDepth;

  PileEvaluation(Pile pile) {
    width = pile.width();
    height = pile.height();
    piled = height - pile.top();
    rows = new boolean[piled + PieceShape.CELLS + 1][width];
    filled = new int[rows.length];
    for (int level = 0; level < piled; level++) {
      PileRow row = pile.row(height - 1 - level);
      filled[level] = row.filled();
      for (int x = 0; x < width; x++) {
        rows[level][x] = row.letter(x) != PileRow.EMPTY;
      }
    }
    above = new int[width];
    wellDepth = new int[width];
  }

  /** Returns the worth of a piece that rests on the pile; more is better. */
  double worth(Piece piece) {
    List<Cell> cells = piece.cells();
    mark(cells, true);
    double worth =
        LANDING_HEIGHT * (height - (piece.top() + piece.bottom()) / 2.0)
            + ERODED_CELLS * erodedCells(piece, cells)
            + worthOfPile(Math.max(piled, height - piece.top()));
    mark(cells, false);
    return worth;
  }

  private void mark(List<Cell> cells, boolean taken) {
    for (Cell cell : cells) {
      rows[height - 1 - cell.y()][cell.x()] = taken;
      filled[height - 1 - cell.y()] += taken ? 1 : -1;
    }
  }

  /** The lines completed, times the piece's own cells in them. */
  private int erodedCells(Piece piece, List<Cell> cells) {
    int lines = 0;
    for (int y = piece.top(); y <= piece.bottom(); y++) {
      lines += filled[height - 1 - y] == width ? 1 : 0;
    }
    int own = 0;
    for (Cell cell : cells) {
      own += filled[height - 1 - cell.y()] == width ? 1 : 0;
    }
    return lines * own;
  }

  /** Goes down through the rows, passing over the full ones as if they were erased. */
  private double worthOfPile(int levels) {
    Arrays.fill(above, 0);
    Arrays.fill(wellDepth, 0);
    int left = 0;
    for (int level = 0; level < levels; level++) {
      left += filled[level] < width ? 1 : 0;
    }
    double worth = 0;
    boolean[] upper = rows[rows.length - 1];
    for (int level = levels - 1; level >= 0; level--) {
      if (filled[level] < width) {
        worth += worthOfRow(rows[level], upper);
        worth += blocksEntry(rows[level], left--) ? BLOCKED_ENTRY : 0;
        upper = rows[level];
      }
    }
    for (boolean onFloor : upper) {
      worth += onFloor ? 0 : COLUMN_TRANSITIONS;
    }
    return worth;
  }

  private double worthOfRow(boolean[] row, boolean[] upper) {
    // An empty row has two transitions, at the walls, and the rows above the pile are not visited.
    int rowTransitions = row[width - 1] ? -2 : -1;
    int columnTransitions = 0;
    int holes = 0;
    int holeDepth = 0;
    int wells = 0;
    boolean previous = true;
    for (int x = 0; x < width; x++) {
      rowTransitions += row[x] == previous ? 0 : 1;
      columnTransitions += row[x] == upper[x] ? 0 : 1;
      boolean well = !row[x] && previous && (x + 1 == width || row[x + 1]);
      wellDepth[x] = well ? wellDepth[x] + 1 : 0;
      wells += wellDepth[x];
      if (row[x]) {
        above[x]++;
      } else if (above[x] > 0) {
        holes++;
        holeDepth += above[x];
      }
      previous = row[x];
    }
    return ROW_TRANSITIONS * rowTransitions
        + COLUMN_TRANSITIONS * columnTransitions
        + WELLS * wells
        + HOLES * holes
        + HOLE_DEPTH * holeDepth
        + (holes > 0 ? ROWS_WITH_HOLES : 0);
  }

  /** A new piece needs the middle of the top two rows. */
  private boolean blocksEntry(boolean[] row, int rowHeight) {
    int first = (width - PieceShape.CELLS) / 2;
    return rowHeight > height - 2 && IntStream.range(first, width - first).anyMatch(x -> row[x]);
  }
}
