package io.github.movewright.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class SudokuSolverTest {
  private static final Limits NO_GUESS = Limits.states(1);

  @Test
  void solvesAProperPuzzle() {
    SudokuSolution solution = solver(Grids.CLASSIC).solve().orElseThrow();

    assertThat(solution.grid()).hasToString(Grids.CLASSIC_SOLVED);
    assertThat(solution.isUnique()).isTrue();
    assertThat(solution.another()).isEmpty();
  }

  @Test
  void namesGivensThatContradictEachOtherAtOnce() {
    assertThat(solver(".".repeat(72) + "1....1...").within(NO_GUESS).solve())
        .hasToString("impossible: the 1s at 0,8 and 5,8 share a row");
    assertThat(solver("2... .... 2... ....").within(NO_GUESS).solve())
        .hasToString("impossible: the 2s at 0,0 and 0,2 share a column");
    assertThat(solver("3..... ..3..." + ".".repeat(24)).within(NO_GUESS).solve())
        .hasToString("impossible: the 3s at 0,0 and 2,1 share a box");
  }

  @Test
  void seesACellWithNoDigitAtOnce() {
    assertThat(solver("12345678.........9" + ".".repeat(63)).within(NO_GUESS).solve())
        .hasToString("impossible: no digit fits at 8,0");
  }

  @Test
  void anEmptyGridHasSeveralSolutionsWithinAGuessACell() {
    for (GridShape shape : GridShape.ALL) {
      SudokuSolver solver = SudokuSolver.of(SudokuGrid.empty(shape.size));

      assertThat(solver.within(Limits.states(shape.area)).solve().orElseThrow().isUnique())
          .isFalse();
    }
  }

  @Test
  void countsThePublishedNumberOfSmallGrids() {
    assertThat(SudokuSolver.of(SudokuGrid.empty(4)).count().orElseThrow()).isEqualTo(288);
    // There are 28,200,960 grids of 6 by 6, and 6! ways to write the first row.
    assertThat(solver("123456" + ".".repeat(30)).count().orElseThrow()).isEqualTo(28_200_960 / 720);
  }

  @Test
  void doesNotThrashOnAContradictionHiddenInASparseGrid() {
    // 1, 2 and 3 have only two cells left in the last box.
    String sparse =
        "......1.. ......2.. ......3.. .......1. .......2. .......3. ........4 ......... .........";

    assertThat(solver(sparse).within(Limits.states(20_000)).solve().isImpossible()).isTrue();
  }

  @Test
  void stopsAtItsLimits() {
    SudokuSolver open = SudokuSolver.of(SudokuGrid.empty(9));

    assertThat(limitOf(open.within(Limits.states(5)).solve())).isEqualTo(Limit.STATES);
    assertThat(limitOf(open.within(Limits.states(500)).count())).isEqualTo(Limit.STATES);
    assertThat(limitOf(open.within(Limits.depth(3)).solve())).isEqualTo(Limit.DEPTH);
    Thread.currentThread().interrupt();
    Answer<BigInteger> interrupted = open.count();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(limitOf(interrupted)).isEqualTo(Limit.INTERRUPTED);
  }

  @Test
  void generatesTheSamePuzzleForASeedWhateverTheLimits() {
    SudokuGenerator generator = SudokuGenerator.of(9, Difficulty.HARD);
    SudokuGrid puzzle = generator.random(7).orElseThrow();

    assertThat(generator.random(8).orElseThrow()).isNotEqualTo(puzzle);
    assertThat(generator.within(Limits.states(100_000)).random(7).found()).contains(puzzle);
    for (int states = 0; states < 400; states += 20) {
      assertThat(generator.within(Limits.states(states)).random(7).found().stream())
          .allMatch(puzzle::equals);
    }
    assertThat(limitOf(generator.within(Limits.states(9)).random(7))).isEqualTo(Limit.STATES);
  }

  @Test
  void generatesLargePuzzlesInBoundedWork() {
    for (Difficulty difficulty : Difficulty.values()) {
      SudokuGrid puzzle =
          SudokuGenerator.of(16, difficulty).within(Limits.states(30_000)).random(1).orElseThrow();

      assertThat(SudokuSolver.of(puzzle).within(Limits.states(101)).count().found())
          .contains(BigInteger.ONE);
    }
  }

  @Test
  void difficultiesMeanWhatTheySay() {
    for (int size : List.of(6, 9)) {
      SudokuGrid medium = Grids.generated(size, Difficulty.MEDIUM, 3);

      assertThat(Grids.generated(size, Difficulty.EASY, 3).blanks()).isEqualTo(size * size / 2);
      assertThat(Singles.solve(medium)).isTrue();
      assertThat(medium.cells().filter(cell -> medium.get(cell) != 0))
          .noneMatch(given -> Singles.solve(medium.with(given, 0)));
      assertThat(Singles.solve(Grids.generated(size, Difficulty.HARD, 3))).isFalse();
    }
  }

  private static SudokuSolver solver(String text) {
    return SudokuSolver.of(SudokuGrid.parse(text));
  }

  private static Limit limitOf(Answer<?> answer) {
    return ((Answer.Stopped<?>) answer).limit();
  }
}
