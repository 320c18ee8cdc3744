package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.puzzles.sudoku.Row.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the grids in a spreadsheet, where an empty field may be a blank or lie outside them. */
final class Spreadsheet {
  private static final String ADVICE = "; write 0 in a row that is wholly blank";

  private final List<Row> lines;
  private final List<Row> written;
  private final int fields;
  private final int start;
  private final int end;
  private final GridShape shape;

  Spreadsheet(List<Row> rows) {
    List<Row> all = Row.written(rows);
    fields = all.stream().mapToInt(Row::width).max().orElseThrow();
    start = all.stream().mapToInt(Row::start).min().orElseThrow();
    end = all.stream().mapToInt(Row::end).max().orElseThrow();
    shape = shape(all);
    // Numbers that count up are a header where the grids are whole without them.
    boolean headed = Row.countsUp(all.get(0).cells()) && (all.size() - 1) % shape.size == 0;
    lines = rows.subList(headed && all.size() > 1 ? rows.indexOf(all.get(0)) + 1 : 0, rows.size());
    written = Row.written(lines);
  }

  List<SudokuGrid> grids() throws FileFormatException {
    int left = leftEdge();
    boolean emptyBlanks = written.stream().anyMatch(row -> row.hasEmptyField(left, shape.size));
    // Some programs leave out the empty fields at the end of a row, but then they do so in all.
    boolean trimmed = emptyBlanks && written.stream().allMatch(row -> row.end() == row.width());
    int usual = written.stream().mapToInt(Row::width).sorted().toArray()[written.size() / 2];
    for (Row row : written) {
      if (row.end() > left + shape.size || (row.width() < left + shape.size && !trimmed)) {
        throw row.wrongWidth(Math.max(0, row.width() - left), shape);
      } else if (emptyBlanks && !trimmed && row.kind() == Kind.FIELDS && row.width() != usual) {
        // A stray separator would shift the digits after it, and only the row's length shows it.
        throw row.fault("expected " + usual + " fields as in other rows, but found " + row.width());
      }
    }
    List<List<Row>> odd = new ArrayList<>(Row.stretches(emptyBlanks ? lines : written));
    odd.removeIf(stretch -> stretch.size() % shape.size == 0);
    List<Row> withFields = lines.stream().filter(row -> row.kind() != Kind.EMPTY).toList();
    if (emptyBlanks && withFields.size() > written.size() && Row.countsUp(written.get(0).cells())) {
      throw written.get(0).fault("this may be a header or a row of the grid" + ADVICE);
    }
    boolean isWhole = !emptyBlanks || odd.isEmpty() || written.size() == shape.size;
    boolean ragged = trimmed && written.stream().anyMatch(row -> row.width() < fields);
    List<SudokuGrid> grids = cover(isWhole ? written : ragged ? lines : withFields, left);
    if (grids.isEmpty() && emptyBlanks) {
      // An empty line may be a blank row too, but at the top or the bottom only if all are trimmed.
      int last = lines.indexOf(written.get(written.size() - 1));
      grids = cover(trimmed ? lines : lines.subList(lines.indexOf(written.get(0)), last + 1), left);
    }
    if (grids.isEmpty()) {
      throw odd.get(0).get(0).wrongHeight(odd.get(0).size(), shape, ADVICE);
    }
    return grids;
  }

  /** A square of written cells or the number of fields says the size, or else the nearest. */
  private GridShape shape(List<Row> rows) {
    int highest = rows.stream().flatMapToInt(row -> row.cells().chars()).max().orElseThrow() - '0';
    int width = end - start == rows.size() && highest <= rows.size() ? rows.size() : fields;
    GridShape nearest = GridShape.SIXTEEN;
    for (GridShape each : GridShape.ALL) {
      if (each.size == width
          || each.size == fields
          || (each.size == fields - 1 && each.size >= Math.min(highest, 9))) {
        return each;
      }
      boolean isNearer = Math.abs(end - start - each.size) < Math.abs(end - start - nearest.size);
      nearest = each.size >= highest && isNearer ? each : nearest;
    }
    return nearest;
  }

  private int leftEdge() throws FileFormatException {
    StringBuilder column = new StringBuilder();
    written.stream().limit(shape.size).forEach(row -> column.append(row.slice(start, 1).cells()));
    boolean numbered = fields - start > shape.size && Row.countsUp(column.toString());
    int left = numbered ? start + 1 : Math.min(start, Math.max(0, fields - shape.size));
    if (end - shape.size < left && left > 0) {
      String why = numbered ? "a column that may number the rows" : "empty columns on both sides";
      String doubt = ", it is unclear which are the grid; write 0 in its blank corners";
      throw written.get(0).fault("with " + why + doubt);
    }
    return left;
  }

  /** Returns the grids that cover every written row; none if there is no way, or throws if two. */
  private List<SudokuGrid> cover(List<Row> rows, int left) throws FileFormatException {
    boolean[] restFits = new boolean[rows.size() + shape.size];
    boolean[] gridFits = new boolean[rows.size()];
    restFits[rows.size()] = true;
    for (int y = rows.size() - 1; y >= 0; y--) {
      int below = y + shape.size;
      gridFits[y] = restFits[below] && !Row.written(rows.subList(y, below)).isEmpty();
      restFits[y] = gridFits[y] || (restFits[y + 1] && !rows.get(y).isWritten());
    }
    List<SudokuGrid> grids = new ArrayList<>();
    for (int y = 0; restFits[0] && y < rows.size(); y += gridFits[y] ? shape.size : 1) {
      if (gridFits[y] && restFits[y + 1] && !rows.get(y).isWritten()) {
        throw rows.get(y).fault("this empty row may be part of a grid or lie outside it" + ADVICE);
      } else if (gridFits[y]) {
        List<Row> grid = rows.subList(y, y + shape.size);
        grids.add(Digits.grid(shape, grid.stream().map(r -> r.slice(left, shape.size)).toList()));
      }
    }
    return grids;
  }
}
