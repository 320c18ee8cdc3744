package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.stream.IntStream;

/** One line of a file, with the cells that are written on it. */
final class Row {
  /** A cell written as a dot, an underscore or an X. A written zero is 0, as it may be a digit. */
  static final byte BLANK = -1;

  /** A field with nothing in it. */
  static final byte NOTHING = -2;

  enum Kind {
    /** A comment or a border, which may stand anywhere. */
    DECORATION,
    /** Words, which stand between puzzles. */
    TITLE,
    /** A whole grid. */
    PUZZLE,
    /** Cells side by side. */
    CELLS,
    /** Cells between commas, semicolons or tabs. */
    FIELDS,
    /** A line with nothing on it. */
    EMPTY
  }

  final int line;
  final Kind kind;
  private final byte[] cells;

  Row(int line, Kind kind, byte... cells) {
    this.line = line;
    this.kind = kind;
    this.cells = cells;
  }

  int width() {
    return cells.length;
  }

  int get(int x) {
    return x < cells.length ? cells[x] : NOTHING;
  }

  IntStream cells() {
    return IntStream.range(0, cells.length).map(this::get);
  }

  /** Returns the first column with something in it, or the width if there is none. */
  int start() {
    int start = 0;
    while (start < cells.length && cells[start] == NOTHING) {
      start++;
    }
    return start;
  }

  /** Returns the column after the last one with something in it. */
  int end() {
    int end = cells.length;
    while (end > 0 && cells[end - 1] == NOTHING) {
      end--;
    }
    return end;
  }

  boolean isVacant() {
    return end() == 0;
  }

  /** Returns some of the columns, with empty fields for those past the end. */
  Row slice(int first, int count) {
    byte[] part = new byte[count];
    for (int x = 0; x < count; x++) {
      part[x] = (byte) get(first + x);
    }
    return new Row(line, kind, part);
  }

  FileFormatException fault(String reason) {
    return new FileFormatException(line, reason);
  }

  FileFormatException wrongWidth(int found, GridShape shape) {
    return fault("expected " + shape.size + " cells in this row, but found " + found);
  }

  FileFormatException wrongHeight(int found, GridShape shape, String advice) {
    String grid = "the grid that starts here";
    return fault("expected " + shape.size + " rows in " + grid + ", but found " + found + advice);
  }
}
