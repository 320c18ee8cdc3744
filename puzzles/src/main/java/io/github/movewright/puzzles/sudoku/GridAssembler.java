package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.puzzles.sudoku.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds rows back until a title or a puzzle ends them, since each depends on its neighbours. */
final class GridAssembler {
  // More empty rows than two grids could hold say nothing new.
  private static final int MOST_EMPTY = 32;
  // So many rows are whole grids of every size, so a long list can be passed on in parts.
  private static final int LONG_LIST = 4 * 6 * 9 * 16;

  private final Consumer<? super SudokuGrid> each;
  private final List<Row> rows = new ArrayList<>();
  private Row latest = new Row(0, Kind.TITLE, "");
  private int alike;
  private int empty;
  private int written;
  private boolean found;

  GridAssembler(Consumer<? super SudokuGrid> each) {
    this.each = each;
  }

  void add(Row row) throws FileFormatException {
    if (row.kind() != Kind.TITLE && !row.isWritten()) {
      if (row.kind() != Kind.BORDER && ++empty <= MOST_EMPTY) {
        rows.add(row);
      }
      return;
    }
    boolean isTitle = row.kind() == Kind.TITLE;
    alike =
        row.width() == latest.width() && isTitle == (latest.kind() == Kind.TITLE) ? alike + 1 : 1;
    latest = row;
    boolean isRowWide = GridShape.withSize(row.width()).isPresent();
    if (isTitle && isRowWide && alike == row.width()) {
      throw row.fault("the lines up to here look like rows with words beside them");
    } else if (row.kind() == Kind.PUZZLE) {
      endRows();
      handOver(List.of(Digits.grid(GridShape.withArea(row.width()).orElseThrow(), List.of(row))));
    } else if (isTitle || (row.kind() == Kind.NUMBERING && row.width() > 1 && !isRowWide)) {
      endRows();
    } else {
      if (written == LONG_LIST && (row.kind() == Kind.FIELDS ? isEvenSheet() : alike > written)) {
        endRows();
      }
      written++;
      rows.add(row);
    }
    empty = 0;
  }

  /** Returns whether there was any puzzle. */
  boolean finish() throws FileFormatException {
    if (latest.kind() == Kind.NUMBERING && latest.width() > 1 && alike == 1) {
      throw latest.fault("this is a puzzle cut short, or a title with no puzzle below it");
    }
    endRows();
    return found;
  }

  /** Returns whether the rows so far have no header, and an empty row after every grid or none. */
  private boolean isEvenSheet() {
    long heights = Row.stretches(rows).stream().map(List::size).distinct().count();
    return heights == 1
        && (empty > 0 || rows.size() == written)
        && !Row.countsUp(rows.get(0).cells());
  }

  private void endRows() throws FileFormatException {
    List<Row> fields = rows.stream().filter(row -> row.kind() == Kind.FIELDS).toList();
    int size = fields.size();
    if (written == 0 && fields.stream().allMatch(row -> row.width() == size)) {
      handOver(GridShape.withSize(size).map(shape -> SudokuGrid.empty(size)).stream().toList());
    } else {
      handOver(Row.written(fields).isEmpty() ? PlainGrids.of(rows) : new Spreadsheet(rows).grids());
    }
    rows.clear();
    written = 0;
  }

  private void handOver(List<SudokuGrid> grids) {
    found |= !grids.isEmpty();
    grids.forEach(each);
  }
}
