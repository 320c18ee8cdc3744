package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.place.Placer;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Puzzles for the tests, and the rules written again in the plainest way. */
final class Grids {
  static final String CLASSIC =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  static final String CLASSIC_SOLVED =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

  private Grids() {}

  static SudokuGrid generated(int size, Difficulty difficulty, long seed) {
    return SudokuGenerator.of(size, difficulty).random(seed).orElseThrow();
  }

  static boolean see(SudokuGrid grid, Cell one, Cell other) {
    return one.x() == other.x()
        || one.y() == other.y()
        || (one.x() / grid.boxWidth() == other.x() / grid.boxWidth()
            && one.y() / grid.boxHeight() == other.y() / grid.boxHeight());
  }

  /** Asks the placer, with digits as items and cells as spots, for up to so many solutions. */
  static List<SudokuGrid> byPlacer(SudokuGrid puzzle, int most) {
    Placer.Builder<Integer, Cell> builder = Placer.builder(puzzle.cells().toList());
    builder.where("givens stay", (digit, cell) -> List.of(0, digit).contains(puzzle.get(cell)));
    for (int digit = 1; digit <= puzzle.size(); digit++) {
      Predicate<Integer> same = Integer.valueOf(digit)::equals;
      builder.add(digit, puzzle.size());
      builder.pair("no repeat", same, same, (one, other) -> !see(puzzle, one, other));
    }
    return builder.build().all().limit(most).map(found -> filled(puzzle, found.asMap())).toList();
  }

  static boolean solves(SudokuGrid solution, SudokuGrid puzzle) {
    List<Cell> cells = puzzle.cells().toList();
    for (Cell one : cells) {
      int digit = solution.get(one);
      if (digit == 0 || (puzzle.get(one) != 0 && puzzle.get(one) != digit)) {
        return false;
      }
      for (Cell other : cells) {
        if (!one.equals(other) && see(puzzle, one, other) && solution.get(other) == digit) {
          return false;
        }
      }
    }
    return true;
  }

  private static SudokuGrid filled(SudokuGrid puzzle, Map<Cell, Integer> digits) {
    SudokuGrid grid = puzzle;
    for (Map.Entry<Cell, Integer> each : digits.entrySet()) {
      grid = grid.with(each.getKey(), each.getValue());
    }
    return grid;
  }
}
