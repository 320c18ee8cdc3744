package io.github.movewright.benchmarks.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.sudoku.SudokuGrid;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/**
 * The usual Choco model: a variable a cell, and allDifferent on each row, column and box. On hard
 * puzzles, arc consistency is quicker than the default level and than forward checking.
 */
final class ChocoSudoku {
  private final SudokuGrid puzzle;
  private final IntVar[] cells;
  private final Solver solver;

  ChocoSudoku(SudokuGrid puzzle, boolean smallestDomainFirst) {
    this.puzzle = puzzle;
    Model model = new Model();
    int size = puzzle.size();
    cells =
        puzzle
            .cells()
            .map(puzzle::get)
            .map(given -> given == 0 ? model.intVar(1, size, false) : model.intVar(given))
            .toArray(IntVar[]::new);
    for (int unit = 0; unit < size; unit++) {
      int number = unit;
      model.allDifferent(where(cell -> cell.y() == number), "AC").post();
      model.allDifferent(where(cell -> cell.x() == number), "AC").post();
      model.allDifferent(where(cell -> boxOf(cell) == number), "AC").post();
    }
    solver = model.getSolver();
    if (smallestDomainFirst) {
      solver.setSearch(Search.minDomLBSearch(cells));
    }
  }

  /** Returns the digits of the only solution, or nothing if there is none or another. */
  List<Integer> onlySolution() {
    List<Integer> digits =
        solver.solve() ? Stream.of(cells).map(IntVar::getValue).toList() : List.of();
    boolean unique = !digits.isEmpty() && !solver.solve();
    return unique ? digits : List.of();
  }

  private IntVar[] where(Predicate<Cell> wanted) {
    return puzzle
        .cells()
        .filter(wanted)
        .map(cell -> cells[cell.y() * puzzle.size() + cell.x()])
        .toArray(IntVar[]::new);
  }

  private int boxOf(Cell cell) {
    return cell.y() / puzzle.boxHeight() * puzzle.boxHeight() + cell.x() / puzzle.boxWidth();
  }
}
