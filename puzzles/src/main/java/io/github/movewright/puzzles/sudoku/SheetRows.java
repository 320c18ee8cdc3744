package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Groups a spreadsheet's rows into grids. A vacant row may be part of a grid or lie between two, so
 * this counts the ways to cover all other rows with grids, and wants exactly one.
 */
final class SheetRows {
  private static final int SEVERAL = 2;
  private static final String ADVICE = "; write 0 in a row that is wholly blank";

  private final List<Row> rows;
  private final GridShape shape;

  /** For each row, in how many ways it and all later rows can be covered. */
  private final int[] ways;

  private SheetRows(List<Row> rows, GridShape shape) {
    this.rows = rows;
    this.shape = shape;
    ways = new int[rows.size() + 1];
    ways[rows.size()] = 1;
    for (int y = rows.size() - 1; y >= 0; y--) {
      ways[y] = Math.min(SEVERAL, waysPast(y) + waysWithGridAt(y));
    }
  }

  /** In a trimmed sheet, a wholly blank row is an empty line, even at the top or the bottom. */
  static List<List<Row>> split(List<Row> rows, GridShape shape, boolean trimmed)
      throws FileFormatException {
    List<Row> withFields = rows.stream().filter(row -> row.kind != Row.Kind.EMPTY).toList();
    List<Row> withEmptyLines = trimmed ? rows : withoutOuterLines(rows);
    List<Row> written = rows.stream().filter(row -> !row.isVacant()).toList();
    boolean oneGrid = written.size() == shape.size;
    for (List<Row> reading : List.of(oneGrid ? written : withFields, withEmptyLines)) {
      SheetRows sheet = new SheetRows(reading, shape);
      if (sheet.ways[0] > 0) {
        return sheet.grids();
      }
    }
    throw new SheetRows(withEmptyLines, shape).misfit();
  }

  private static List<Row> withoutOuterLines(List<Row> rows) {
    int[] inner =
        IntStream.range(0, rows.size()).filter(y -> rows.get(y).kind != Row.Kind.EMPTY).toArray();
    return rows.subList(inner[0], inner[inner.length - 1] + 1);
  }

  private int waysPast(int y) {
    return rows.get(y).isVacant() ? ways[y + 1] : 0;
  }

  private int waysWithGridAt(int y) {
    int end = y + shape.size;
    return end > rows.size() || rows.subList(y, end).stream().allMatch(Row::isVacant)
        ? 0
        : ways[end];
  }

  private List<List<Row>> grids() throws FileFormatException {
    List<List<Row>> grids = new ArrayList<>();
    int y = 0;
    while (y < rows.size()) {
      if (waysWithGridAt(y) == 0) {
        y++;
      } else if (waysPast(y) == 0) {
        grids.add(rows.subList(y, y + shape.size));
        y += shape.size;
      } else {
        throw rows.get(y).fault("this empty row may be part of a grid or lie outside it" + ADVICE);
      }
    }
    return grids;
  }

  /** Blames the first stretch of rows that is not whole grids. */
  private FileFormatException misfit() {
    int top = 0;
    for (int y = 0; y <= rows.size(); y++) {
      if (y == rows.size() || rows.get(y).isVacant()) {
        if ((y - top) % shape.size != 0) {
          break;
        }
        top = y + 1;
      }
    }
    return rows.get(top).wrongHeight(heightFrom(top), shape, ADVICE);
  }

  private int heightFrom(int top) {
    int end = Math.min(rows.size(), top + shape.size - 1);
    while (end < rows.size() && !rows.get(end).isVacant() && !rows.get(end - 1).isVacant()) {
      end++;
    }
    return end - top;
  }
}
