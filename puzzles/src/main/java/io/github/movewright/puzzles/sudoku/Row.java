package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a file. Each of its cells is a character: {@code '0'} plus the number written there,
 * a dot for a blank, or a space for an empty field.
 */
record Row(int line, Kind kind, String cells) {
  enum Kind {
    EMPTY,
    BORDER,
    /** Words or a header; its cells are the digits among the words. */
    TITLE,
    /** A title such as "123." unless it stands among rows as wide. */
    NUMBERING,
    /** Cells side by side. */
    CELLS,
    /** Cells between commas, semicolons or tabs. */
    FIELDS,
    PUZZLE
  }

  static List<Row> written(List<Row> rows) {
    return rows.stream().filter(Row::isWritten).toList();
  }

  /** Returns the runs of written rows that empty ones set apart. */
  static List<List<Row>> stretches(List<Row> rows) {
    List<List<Row>> stretches = new ArrayList<>();
    for (int top = 0, y = 0; y <= rows.size(); y++) {
      if (y == rows.size() || !rows.get(y).isWritten()) {
        stretches.add(rows.subList(top, y));
        top = y + 1;
      }
    }
    return stretches.stream().filter(stretch -> !stretch.isEmpty()).toList();
  }

  static boolean countsUp(String cells) {
    return cells.strip().matches("(0123|1234).*") && "0123456789:;<=>?@".contains(cells.strip());
  }

  int width() {
    return cells.length();
  }

  /** Returns the first column with something in it. */
  int start() {
    return width() - cells.stripLeading().length();
  }

  /** Returns the column after the last one with something in it. */
  int end() {
    return cells.stripTrailing().length();
  }

  boolean isWritten() {
    return !cells.isBlank();
  }

  boolean hasEmptyField(int first, int count) {
    return cells.chars().skip(first).limit(count).anyMatch(cell -> cell == ' ');
  }

  /** Returns some of the columns, with empty fields for those past the end. */
  Row slice(int first, int count) {
    return new Row(line, kind, (cells + " ".repeat(first + count)).substring(first, first + count));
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
