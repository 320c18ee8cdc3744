package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import java.util.Objects;

/**
 * Makes puzzles that have exactly one solution. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * SudokuGrid puzzle = SudokuGenerator.of(9, Difficulty.HARD).random(7).orElseThrow();
 * }</pre>
 */
public final class SudokuGenerator {
  // A given stays if the puzzle without it takes more guesses than this. That keeps 16 by 16 quick,
  // both to make and to solve, and unlike a limit on time it gives the same puzzle everywhere.
  private static final int GUESSES_FOR_A_PROOF = 100;

  // Filling a grid takes less than a guess a cell, unless it has gone astray and is best restarted.
  private static final int GUESSES_FOR_A_FILL = 1000;

  private final SudokuGrid empty;
  private final Difficulty difficulty;
  private final Limits limits;

  private SudokuGenerator(SudokuGrid empty, Difficulty difficulty, Limits limits) {
    this.empty = empty;
    this.difficulty = Objects.requireNonNull(difficulty, "difficulty");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /**
   * Returns a generator with no limits. It needs none, as it bounds the work on each cell itself.
   *
   * @throws IllegalArgumentException unless the size is 4, 6, 9 or 16
   */
  public static SudokuGenerator of(int size, Difficulty difficulty) {
    return new SudokuGenerator(SudokuGrid.empty(size), difficulty, Limits.none());
  }

  /** Returns a generator that stops at these limits. They never change which puzzle it makes. */
  public SudokuGenerator within(Limits limits) {
    return new SudokuGenerator(empty, difficulty, limits);
  }

  /** Makes a puzzle, the same one for the same seed. */
  public Answer<SudokuGrid> random(long seed) {
    Budget budget = limits.start();
    return budget.run(() -> random(Chance.seeded(seed).dice(), budget));
  }

  private Answer<SudokuGrid> random(Dice dice, Budget budget) {
    while (budget.spend()) {
      BacktrackingSearch fill =
          new BacktrackingSearch(empty, budget).guessingAtMost(GUESSES_FOR_A_FILL).shuffledBy(dice);
      if (fill.count(1) == 1) {
        SudokuGrid puzzle = thin(fill.solutions().get(0), dice, budget);
        if (budget.spend() && isHardEnough(puzzle)) {
          return new Answer.Found<>(puzzle);
        }
      }
    }
    return budget.stopped();
  }

  /** Takes away, in a random order, each digit that the puzzle can spare. */
  private SudokuGrid thin(SudokuGrid solution, Dice dice, Budget budget) {
    int mostBlanks = empty.shape.area / (difficulty == Difficulty.EASY ? 2 : 1);
    SudokuGrid puzzle = solution;
    for (Cell cell : dice.shuffled(solution.cells().toList())) {
      if (puzzle.blanks() == mostBlanks || !budget.spend()) {
        break;
      }
      SudokuGrid thinner = puzzle.with(cell, 0);
      if (difficulty == Difficulty.HARD ? isUnique(thinner, budget) : Singles.solve(thinner)) {
        puzzle = thinner;
      }
    }
    return puzzle;
  }

  private static boolean isUnique(SudokuGrid puzzle, Budget budget) {
    BacktrackingSearch search =
        new BacktrackingSearch(puzzle, budget).guessingAtMost(GUESSES_FOR_A_PROOF);
    return search.count(2) == 1 && !search.wasCutShort();
  }

  private boolean isHardEnough(SudokuGrid puzzle) {
    return difficulty != Difficulty.HARD
        || puzzle.shape == GridShape.FOUR
        || !Singles.solve(puzzle);
  }
}
