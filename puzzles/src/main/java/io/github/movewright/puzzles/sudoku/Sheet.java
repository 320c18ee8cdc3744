package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the grids in rows from a spreadsheet, where an empty field may be a blank or lie outside
 * the grid. This class settles the columns, and {@link SheetRows} the rows.
 */
final class Sheet {
  private final List<Row> rows;
  private final List<Row> written;
  private final int fields;
  private final int start;
  private final int end;

  private Sheet(List<Row> rows) {
    this.rows = rows;
    written = rows.stream().filter(row -> !row.isVacant()).toList();
    fields = written.stream().mapToInt(Row::width).max().orElseThrow();
    start = written.stream().mapToInt(Row::start).min().orElseThrow();
    end = written.stream().mapToInt(Row::end).max().orElseThrow();
  }

  static boolean holds(List<Row> rows) {
    return rows.stream().anyMatch(row -> row.kind == Row.Kind.FIELDS && !row.isVacant())
        || emptyGrid(rows).isPresent();
  }

  static List<SudokuGrid> grids(List<Row> rows) throws FileFormatException {
    Optional<SudokuGrid> empty = emptyGrid(rows);
    return empty.isPresent() ? List.of(empty.get()) : new Sheet(rows).read();
  }

  private static Optional<SudokuGrid> emptyGrid(List<Row> lines) {
    List<Row> rows = lines.stream().filter(row -> row.kind != Row.Kind.EMPTY).toList();
    boolean isSquare = rows.stream().allMatch(row -> row.isVacant() && row.width() == rows.size());
    return GridShape.withSize(isSquare ? rows.size() : 0)
        .map(shape -> SudokuGrid.empty(shape.size));
  }

  private List<SudokuGrid> read() throws FileFormatException {
    GridShape shape = shape();
    int left = leftEdge(shape);
    int right = left + shape.size;
    boolean hasEmptyBlanks =
        written.stream()
            .anyMatch(
                row ->
                    IntStream.range(left, Math.min(right, row.width()))
                        .anyMatch(x -> row.get(x) == Row.NOTHING));
    // Some programs leave out the empty fields at the end of a row, but then they do so in all.
    boolean trimmed = hasEmptyBlanks && written.stream().allMatch(row -> row.end() == row.width());
    for (Row row : written) {
      if (row.end() > right || (row.width() < right && !trimmed)) {
        throw row.wrongWidth(Math.max(0, row.width() - left), shape);
      }
    }
    if (hasEmptyBlanks && !trimmed) {
      requireEqualWidths();
    }
    List<Row> cut =
        (hasEmptyBlanks ? rows : written).stream().map(row -> row.slice(left, shape.size)).toList();
    List<SudokuGrid> grids = new ArrayList<>();
    for (List<Row> grid : SheetRows.split(cut, shape, trimmed)) {
      grids.add(Digits.grid(shape, grid));
    }
    return grids;
  }

  /** A stray separator would shift the digits after it, and only the row's length shows it. */
  private void requireEqualWidths() throws FileFormatException {
    List<Row> separated = written.stream().filter(row -> row.kind == Row.Kind.FIELDS).toList();
    int usual = separated.stream().mapToInt(Row::width).sorted().toArray()[separated.size() / 2];
    for (Row row : separated) {
      if (row.width() != usual) {
        throw row.fault("expected " + usual + " fields as in other rows, but found " + row.width());
      }
    }
  }

  /** The number of fields says the size, unless rows are padded or trimmed. */
  private GridShape shape() {
    int highest = written.stream().flatMapToInt(Row::cells).max().orElseThrow();
    int least = Math.min(highest, GridShape.SIXTEEN.size);
    return GridShape.withSize(fields)
        .or(() -> GridShape.withSize(fields - 1).filter(shape -> shape.size >= Math.min(least, 9)))
        .orElseGet(
            () ->
                GridShape.ALL.stream()
                    .filter(shape -> shape.size >= least)
                    .min(Comparator.comparingInt(shape -> Math.abs(shape.size - (end - start))))
                    .orElseThrow());
  }

  private int leftEdge(GridShape shape) throws FileFormatException {
    int earliest = Math.max(0, end - shape.size);
    int latest = Math.min(start, Math.max(0, fields - shape.size));
    if (earliest < latest) {
      throw written
          .get(0)
          .fault(
              "with empty columns on both sides, it is unclear which "
                  + shape.size
                  + " are the grid; write 0 in its blank corners");
    }
    return latest;
  }
}
