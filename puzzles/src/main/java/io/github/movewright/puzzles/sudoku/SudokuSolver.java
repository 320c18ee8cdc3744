package io.github.movewright.puzzles.sudoku;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.Objects;

/**
 * Solves one puzzle, and tells no solution, one and several apart. Immutable, and safe to share
 * between threads.
 *
 * <pre>{@code
 * Answer<SudokuSolution> answer = SudokuSolver.of(puzzle).solve();
 * boolean isProper = answer.isFound() && answer.orElseThrow().isUnique();
 * }</pre>
 */
public final class SudokuSolver {
  private final SudokuGrid puzzle;
  private final Limits limits;

  private SudokuSolver(SudokuGrid puzzle, Limits limits) {
    this.puzzle = Objects.requireNonNull(puzzle, "puzzle");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /** Returns a solver with no limits. */
  public static SudokuSolver of(SudokuGrid puzzle) {
    return new SudokuSolver(puzzle, Limits.none());
  }

  /**
   * Returns a solver whose searches stop at these limits. The puzzle and each guess are a state;
   * depth is the number of guesses that rest on each other.
   */
  public SudokuSolver within(Limits limits) {
    return new SudokuSolver(puzzle, limits);
  }

  /**
   * Finds a solution, the same one every time, and whether there is another. If two givens are in
   * conflict, the impossible answer names them.
   */
  public Answer<SudokuSolution> solve() {
    Budget budget = limits.start();
    return budget.run(() -> solve(budget));
  }

  private Answer<SudokuSolution> solve(Budget budget) {
    BacktrackingSearch search = new BacktrackingSearch(puzzle, budget);
    long count = search.count(2);
    if (search.wasCutShort()) {
      return budget.stopped();
    }
    return count == 0
        ? new Answer.Impossible<>(whyImpossible())
        : new Answer.Found<>(new SudokuSolution(search.solutions()));
  }

  /**
   * Counts the solutions one by one, so a sparse puzzle needs limits. A count of none is found, as
   * 0.
   */
  public Answer<BigInteger> count() {
    Budget budget = limits.start();
    return budget.run(() -> count(budget));
  }

  private Answer<BigInteger> count(Budget budget) {
    BacktrackingSearch search = new BacktrackingSearch(puzzle, budget);
    long count = search.count(Long.MAX_VALUE);
    return search.wasCutShort() ? budget.stopped() : new Answer.Found<>(BigInteger.valueOf(count));
  }

  private String whyImpossible() {
    return puzzle.conflicts().stream()
        .findFirst()
        .map(puzzle::describe)
        .or(() -> new Singles(puzzle).deadCell().map(cell -> "no digit fits at " + cell))
        .orElse("every way to fill the blanks repeats a digit");
  }
}
