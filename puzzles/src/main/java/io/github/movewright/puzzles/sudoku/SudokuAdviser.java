package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import java.util.Optional;

/** The next move to advise: mend a mistake, or else take the step that is easiest to see. */
final class SudokuAdviser {
  private static final Limits LIMITS = Limits.states(1_000_000);

  private SudokuAdviser() {}

  static Answer<Advice<SudokuMove>> next(SudokuGrid givens, SudokuGrid grid) {
    Answer<SudokuSolution> onward = solve(grid);
    return onward.isImpossible()
        ? mend(givens, grid)
        : onward.map(solution -> advance(grid, solution));
  }

  private static Advice<SudokuMove> advance(SudokuGrid grid, SudokuSolution solution) {
    Singles singles = new Singles(grid);
    Optional<Singles.Single> single = singles.next();
    int index = single.map(Singles.Single::index).orElseGet(singles::tightestBlank);
    String bySearch = solution.isUnique() ? "any other digit fails later" : "one way of several";
    String why = single.map(SudokuAdviser::reason).orElse(bySearch);
    Cell cell = grid.shape.cell(index);
    int digit = solution.grid().get(cell);
    return advice(
        cell,
        digit,
        "write " + grid.symbol(digit) + " in " + SudokuLooks.nameOf(cell) + ": " + why);
  }

  private static String reason(Singles.Single single) {
    return single.unit() == null
        ? "no other digit fits there"
        : "it has no other place in that " + single.unit();
  }

  private static Answer<Advice<SudokuMove>> mend(SudokuGrid givens, SudokuGrid grid) {
    Answer<SudokuSolution> any = solve(givens);
    return any.isImpossible()
        ? new Answer.Impossible<>("this puzzle has no solution")
        : any.flatMap(solution -> mend(givens, grid, solution.grid()));
  }

  /**
   * Takes up the entries one by one until one leaves no solution. Comparing with a single solution
   * would blame good entries in a puzzle that has several.
   */
  private static Answer<Advice<SudokuMove>> mend(
      SudokuGrid givens, SudokuGrid grid, SudokuGrid anySolution) {
    SudokuGrid sound = givens;
    SudokuGrid solution = anySolution;
    for (Cell cell : grid.cells().filter(each -> grid.get(each) != givens.get(each)).toList()) {
      int digit = grid.get(cell);
      sound = sound.with(cell, digit);
      if (solution.get(cell) != digit) {
        Answer<SudokuSolution> answer = solve(sound);
        if (answer instanceof Answer.Stopped<SudokuSolution> stopped) {
          return new Answer.Stopped<>(stopped.limit(), stopped.progress());
        }
        if (answer.isImpossible()) {
          String entry = "the " + grid.symbol(digit) + " in " + SudokuLooks.nameOf(cell);
          return new Answer.Found<>(advice(cell, 0, "erase " + entry + ": it leaves no solution"));
        }
        solution = answer.orElseThrow().grid();
      }
    }
    throw new IllegalStateException("the grid " + grid + " both has and lacks a solution");
  }

  private static Answer<SudokuSolution> solve(SudokuGrid grid) {
    return SudokuSolver.of(grid).within(LIMITS).solve();
  }

  private static Advice<SudokuMove> advice(Cell cell, int digit, String words) {
    return Advice.of(SudokuMove.of(cell, digit))
        .withCursor(new Cursor(SudokuLooks.GRID, cell))
        .withWords(words);
  }
}
