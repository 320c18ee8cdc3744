package io.github.movewright.benchmarks.logic;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.puzzles.sudoku.SudokuGrid;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The Sudoku of 9 by 9, stated as any user of the logic engine would. */
final class PlainSudoku {
  static final Genre<Integer> GENRE =
      Genre.builder("sudoku", "Sudoku", PlainSudoku::rules).givens().build();

  private PlainSudoku() {}

  static Sheet sheetOf(SudokuGrid grid) {
    Map<Cell, String> givens =
        grid.cells()
            .filter(cell -> grid.get(cell) != 0)
            .collect(Collectors.toMap(cell -> cell, cell -> "" + grid.get(cell)));
    return new Sheet(Grid.filled(9, 9, '.'), Map.of(), givens);
  }

  static List<List<Cell>> boxes() {
    return Sheet.of(Grid.of(9, 9, cell -> (char) ('A' + cell.y() / 3 * 3 + cell.x() / 3)))
        .regions();
  }

  private static LogicPuzzle.Builder<Cell, Integer> rules(Sheet sheet) {
    var rules = LogicPuzzle.builder(sheet.cells(), IntStream.rangeClosed(1, 9).boxed().toList());
    sheet.lines().forEach((name, line) -> rules.different(name + " repeats no digit", line));
    boxes().forEach(box -> rules.different("a box repeats no digit", box));
    return rules;
  }
}
