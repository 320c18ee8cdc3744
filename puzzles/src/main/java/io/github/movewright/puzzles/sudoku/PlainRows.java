package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Cuts lines whose blanks are all written out into grids. */
final class PlainRows {
  private final List<Row> rows = new ArrayList<>();

  /** The rows that follow an empty line. */
  private final Set<Row> afterGap = new HashSet<>();

  private final List<SudokuGrid> grids = new ArrayList<>();

  private PlainRows(List<Row> lines) {
    boolean gap = false;
    for (Row line : lines) {
      if (!line.isVacant()) {
        rows.add(line);
        if (gap) {
          afterGap.add(line);
        }
      }
      gap = line.isVacant();
    }
  }

  static List<SudokuGrid> grids(List<Row> lines) throws FileFormatException {
    PlainRows plain = new PlainRows(lines);
    int first = 0;
    while (first < plain.rows.size()) {
      first = plain.readRun(first);
    }
    return plain.grids;
  }

  /** Reads the rows of one width from here on, and returns where they end. */
  private int readRun(int first) throws FileFormatException {
    Row head = rows.get(first);
    int end = first;
    while (end < rows.size() && rows.get(end).width() == head.width()) {
      end++;
    }
    List<Row> run = rows.subList(first, end);
    GridShape shape = GridShape.withSize(head.width()).orElseThrow(() -> noSuchWidth(head));
    if (shape == GridShape.SIXTEEN && areSmallPuzzles(run)) {
      for (Row row : run) {
        grids.add(Digits.grid(GridShape.FOUR, List.of(row)));
      }
      return end;
    }
    for (int top = 0; top < run.size(); top += shape.size) {
      List<Row> grid = run.subList(top, Math.min(top + shape.size, run.size()));
      if (grid.size() < shape.size && end < rows.size() && !afterGap.contains(rows.get(end))) {
        throw rows.get(end).wrongWidth(rows.get(end).width(), shape);
      }
      int height = run.size() > shape.size ? heightBeforeGap(grid, shape) : grid.size();
      if (height < shape.size) {
        throw grid.get(0).wrongHeight(height, shape, "");
      }
      grids.add(Digits.grid(shape, grid));
    }
    return end;
  }

  /** Among several grids, an empty line ends one, unless it is between bands or all rows. */
  private int heightBeforeGap(List<Row> grid, GridShape shape) {
    boolean doubleSpaced = afterGap.containsAll(grid.subList(1, grid.size()));
    return IntStream.range(1, doubleSpaced ? 0 : grid.size())
        .filter(y -> y % shape.boxHeight != 0 && afterGap.contains(grid.get(y)))
        .findFirst()
        .orElse(grid.size());
  }

  /** A line of 16 cells is a row of 16 by 16, or a whole 4 by 4. */
  private static boolean areSmallPuzzles(List<Row> run) throws FileFormatException {
    if (run.stream().flatMapToInt(Row::cells).anyMatch(digit -> digit > GridShape.FOUR.size)) {
      return false;
    }
    if (run.size() % GridShape.SIXTEEN.size == 0
        && run.stream().noneMatch(PlainRows::repeatsADigit)) {
      throw run.get(0)
          .fault(
              "these lines may be rows of 16 by 16 or puzzles of 4 by 4;"
                  + " write the first on one line, or the second on four");
    }
    return true;
  }

  private static boolean repeatsADigit(Row row) {
    int[] digits = row.cells().filter(digit -> digit > 0).toArray();
    return Arrays.stream(digits).distinct().count() < digits.length;
  }

  private static FileFormatException noSuchWidth(Row row) {
    return row.fault("expected 9 cells in a row (or 4, 6 or 16), but found " + row.width());
  }
}
