package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.Dice;
import io.github.movewright.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One depth-first search for a grid's solutions: deduce, guess a digit, then rule it out. */
final class BacktrackingSearch {
  private static final int SOLUTIONS_KEPT = 2;

  private final SudokuGrid puzzle;
  private final Budget budget;
  private final List<Candidates> levels = new ArrayList<>();
  private final List<SudokuGrid> solutions = new ArrayList<>();

  // How often a guess at each cell has failed at once. Guessing where it hurts finds a hidden
  // contradiction once, and not again under every guess that has nothing to do with it.
  private final int[] failures;

  private @Nullable Dice dice;
  private long guessesLeft = Long.MAX_VALUE;
  private long wanted;
  private long found;
  private boolean cutShort;

  BacktrackingSearch(SudokuGrid puzzle, Budget budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    failures = new int[puzzle.shape.area];
  }

  BacktrackingSearch guessingAtMost(long guesses) {
    guessesLeft = guesses;
    return this;
  }

  BacktrackingSearch shuffledBy(Dice dice) {
    this.dice = dice;
    return this;
  }

  /** Runs the search until it has so many solutions, and returns how many it found. */
  long count(long most) {
    wanted = most;
    cutShort = !budget.spend();
    Candidates start = level(0);
    if (!cutShort && start.give(puzzle)) {
      explore(start, 0);
    }
    return found;
  }

  /** Returns whether the budget or the guesses ran out, so that the count proves nothing. */
  boolean wasCutShort() {
    return cutShort;
  }

  /** Returns the first two solutions, or as many as were found. */
  List<SudokuGrid> solutions() {
    return solutions;
  }

  private void explore(Candidates here, int depth) {
    while (!here.isSolved()) {
      if (guessesLeft-- == 0 || !budget.spend() || !budget.descendTo(depth + 1)) {
        cutShort = true;
        return;
      }
      int cell = here.tightestCell(failures);
      int digit = choose(here.digitsAt(cell));
      Candidates guess = level(depth + 1);
      guess.copy(here);
      if (guess.place(cell, digit)) {
        explore(guess, depth + 1);
      } else {
        failures[cell]++;
      }
      if (cutShort || found == wanted) {
        return;
      }
      if (!here.ruleOut(cell, digit)) {
        failures[cell]++;
        return;
      }
    }
    if (found++ < SOLUTIONS_KEPT) {
      solutions.add(puzzle.holding(here.toDigits()));
    }
  }

  private int choose(int digits) {
    int rest = digits;
    for (int skip = dice == null ? 0 : dice.below(Integer.bitCount(digits)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }

  private Candidates level(int depth) {
    if (depth == levels.size()) {
      levels.add(new Candidates(Bands.of(puzzle.shape)));
    }
    return levels.get(depth);
  }
}
