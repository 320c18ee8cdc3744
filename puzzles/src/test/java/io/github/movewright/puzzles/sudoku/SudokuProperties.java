package io.github.movewright.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SudokuProperties {
  private static final int MOST_COMPARED = 50;

  @Property(seed = "1", tries = 150)
  void smallGridsAgreeWithThePlacer(@ForAll long seed, @ForAll boolean six) {
    compareWithPlacer(disturbed(six ? 6 : 4, seed));
  }

  @Property(seed = "2", tries = 24)
  void usualGridsAgreeWithThePlacer(@ForAll long seed) {
    compareWithPlacer(disturbed(9, seed));
  }

  @Property(seed = "3", tries = 5)
  void largeGridsAgreeWithThePlacer(@ForAll long seed) {
    compareWithPlacer(disturbed(16, seed));
  }

  @Property(seed = "4", tries = 20, edgeCases = EdgeCasesMode.NONE)
  void thePlacerFindsOneSolutionOfAGeneratedPuzzle(
      @ForAll long seed, @ForAll Difficulty difficulty, @ForAll @IntRange(max = 2) int shape) {
    SudokuGrid puzzle = Grids.generated(GridShape.ALL.get(shape).size, difficulty, seed);

    assertThat(Grids.byPlacer(puzzle, 2)).hasSize(1);
  }

  @Property(seed = "5", tries = 40)
  void conflictsAndCandidatesFollowThePlainRule(
      @ForAll long seed, @ForAll @IntRange(max = 3) int shape) {
    SudokuGrid grid = scribbled(SudokuGrid.empty(GridShape.ALL.get(shape).size), seed, 30);
    Cell asked = Chance.seeded(seed).dice().pick(grid.cells().toList());
    List<Cell> written = grid.cells().filter(cell -> grid.get(cell) != 0).toList();
    List<Conflict> conflicts = new ArrayList<>();
    List<Integer> fitting = new ArrayList<>(IntStream.rangeClosed(1, grid.size()).boxed().toList());
    for (Cell one : written) {
      written.stream()
          .filter(other -> one.compareTo(other) < 0 && Grids.see(grid, one, other))
          .filter(other -> grid.get(one) == grid.get(other))
          .forEach(other -> conflicts.add(new Conflict(one, other)));
      if (!one.equals(asked) && Grids.see(grid, one, asked)) {
        fitting.remove(Integer.valueOf(grid.get(one)));
      }
    }

    assertThat(grid.conflicts()).isEqualTo(conflicts);
    assertThat(grid.candidates(asked)).isEqualTo(fitting);
    assertThat(SudokuGrid.parse(grid.toString())).isEqualTo(grid);
  }

  @Property(seed = "6", tries = 20, edgeCases = EdgeCasesMode.NONE)
  void hintsEraseExactlyTheWrongEntriesAndThenSolve(
      @ForAll long seed, @ForAll Difficulty difficulty, @ForAll @IntRange(max = 2) int shape) {
    Sudoku game = Sudoku.of(Grids.generated(GridShape.ALL.get(shape).size, difficulty, seed));
    SudokuGrid solution = SudokuSolver.of(game.start()).solve().orElseThrow().grid();
    SudokuGrid grid = scribbled(game.start(), seed, 8);
    while (!game.status(grid).isOver()) {
      SudokuMove move = game.hint(grid).orElseThrow().move();
      int right = solution.get(move.cell());
      assertThat(grid.get(move.cell())).isNotEqualTo(right);
      assertThat(move.digit()).isEqualTo(grid.get(move.cell()) == 0 ? right : 0);
      grid = game.play(grid, move).orElseThrow();
    }

    assertThat(grid).isEqualTo(solution);
  }

  /** Whatever is cut from a sheet or added to it, the reader is right or says it cannot know. */
  @Property(seed = "7", tries = 300, edgeCases = EdgeCasesMode.NONE)
  void aPaddedSheetIsReadRightOrRefused(
      @ForAll long seed,
      @ForAll @IntRange(max = 2) int above,
      @ForAll @IntRange(max = 2) int below,
      @ForAll @IntRange(max = 2) int left,
      @ForAll @IntRange(max = 2) int right) {
    SudokuGrid grid = scribbled(SudokuGrid.empty(9), seed, 18);
    String vacant = ",".repeat(8 + left + right) + "\n";
    StringBuilder sheet = new StringBuilder(vacant.repeat(above));
    for (String row : grid.toString().split("(?<=\\G.{9})", 9)) {
      String fields = String.join(",", row.split("", 9)).replace(".", "");
      sheet.append(",".repeat(left)).append(fields).append(",".repeat(right)).append('\n');
    }
    try {
      assertThat(SudokuReader.parse(sheet + vacant.repeat(below))).containsExactly(grid);
    } catch (FileFormatException refused) {
      assertThat(above + below + left + right).isPositive();
      assertThat(refused).hasMessageContaining("write 0");
    }
  }

  private static void compareWithPlacer(SudokuGrid puzzle) {
    List<SudokuGrid> expected = Grids.byPlacer(puzzle, MOST_COMPARED);
    Answer<SudokuSolution> answer = SudokuSolver.of(puzzle).solve();

    assertThat(answer.isImpossible()).isEqualTo(expected.isEmpty());
    if (expected.size() < MOST_COMPARED) {
      assertThat(SudokuSolver.of(puzzle).count().orElseThrow()).isEqualTo(expected.size());
    }
    if (answer.isFound()) {
      SudokuSolution solution = answer.orElseThrow();
      assertThat(solution.isUnique()).isEqualTo(expected.size() == 1);
      assertThat(Grids.solves(solution.grid(), puzzle)).isTrue();
      assertThat(solution.another().stream())
          .allMatch(other -> Grids.solves(other, puzzle) && !other.equals(solution.grid()));
    }
  }

  /** Returns a puzzle that has lost some givens and may have gained one that fits but is wrong. */
  private static SudokuGrid disturbed(int size, long seed) {
    Dice dice = Chance.seeded(seed).dice();
    SudokuGrid puzzle = Grids.generated(size, size > 6 ? Difficulty.EASY : Difficulty.HARD, seed);
    List<Cell> cells = puzzle.cells().toList();
    for (int lost = dice.below(2 * size); lost > 0; lost--) {
      puzzle = puzzle.with(dice.pick(cells), 0);
    }
    for (int gained = dice.below(3); gained > 0; gained--) {
      Cell cell = dice.pick(cells);
      List<Integer> fitting = puzzle.candidates(cell);
      puzzle = puzzle.with(cell, fitting.isEmpty() ? 1 : dice.pick(fitting));
    }
    return puzzle;
  }

  private static SudokuGrid scribbled(SudokuGrid start, long seed, int entries) {
    Dice dice = Chance.seeded(seed).dice();
    List<Cell> blanks = start.cells().filter(cell -> start.get(cell) == 0).toList();
    SudokuGrid grid = start;
    for (int entry = 0; entry < entries; entry++) {
      grid = grid.with(dice.pick(blanks), 1 + dice.below(grid.size()));
    }
    return grid;
  }
}
