package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.puzzles.sudoku.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts lines whose blanks are all written out into grids. */
final class PlainGrids {
  private PlainGrids() {}

  static List<SudokuGrid> of(List<Row> lines) throws FileFormatException {
    int[] at = IntStream.range(0, lines.size()).filter(y -> lines.get(y).isWritten()).toArray();
    List<Row> rows = Row.written(lines);
    List<SudokuGrid> grids = new ArrayList<>();
    int end = 0;
    while (end < rows.size()) {
      int first = end;
      Row head = rows.get(first);
      while (end < rows.size() && rows.get(end).width() == head.width()) {
        end++;
      }
      if (end == first + 1 && head.kind() == Kind.NUMBERING) {
        continue;
      }
      GridShape shape =
          GridShape.withSize(head.width())
              .orElseThrow(
                  () ->
                      head.fault(
                          "expected 9 cells in a row (or 4, 6 or 16), but found " + head.width()));
      boolean small = shape == GridShape.SIXTEEN && areSmallPuzzles(rows.subList(first, end));
      int height = small ? 1 : shape.size;
      if ((end - first) % height != 0 && end < rows.size() && at[end] == at[end - 1] + 1) {
        throw rows.get(end).wrongWidth(rows.get(end).width(), shape);
      }
      for (int top = first; top < end; top += height) {
        int found = Math.min(height, end - top);
        found = end - first > height ? rowsBeforeGap(at, top, found, shape) : found;
        if (found < height) {
          throw rows.get(top).wrongHeight(found, shape, "");
        }
        grids.add(Digits.grid(small ? GridShape.FOUR : shape, rows.subList(top, top + height)));
      }
    }
    return grids;
  }

  /** Among several grids, an empty line ends one, unless it is between bands or all rows. */
  private static int rowsBeforeGap(int[] at, int top, int height, GridShape shape) {
    int[] gaps =
        IntStream.range(1, height).filter(y -> at[top + y] > at[top + y - 1] + 1).toArray();
    return IntStream.of(gaps)
        .filter(y -> gaps.length < height - 1 && y % shape.boxHeight != 0)
        .findFirst()
        .orElse(height);
  }

  /** A line of 16 cells is a row of 16 by 16, or a whole 4 by 4. */
  private static boolean areSmallPuzzles(List<Row> run) throws FileFormatException {
    boolean small = run.stream().allMatch(row -> row.cells().matches("[0-4.]*"));
    if (small
        && run.size() % GridShape.SIXTEEN.size == 0
        && run.stream().noneMatch(row -> row.cells().matches(".*([1-4]).*\\1.*"))) {
      throw run.get(0)
          .fault(
              "these lines may be rows of 16 by 16 or puzzles of 4 by 4;"
                  + " write the first on one line, or the second on four");
    }
    return small;
  }
}
