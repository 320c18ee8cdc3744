package io.github.movewright.benchmarks.sudoku;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Inputs;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.puzzles.sudoku.Difficulty;
import io.github.movewright.puzzles.sudoku.SudokuGenerator;
import io.github.movewright.puzzles.sudoku.SudokuGrid;
import io.github.movewright.puzzles.sudoku.SudokuReader;
import io.github.movewright.puzzles.sudoku.SudokuSolution;
import io.github.movewright.puzzles.sudoku.SudokuSolver;
import io.github.movewright.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Solving a set of hard puzzles, and proving that each has no second solution. */
@State(Scope.Thread)
public class SudokuBenchmark {
  private static final int SEEDED_PUZZLES = 20;

  // Most generated puzzles need hardly a guess; those that need this many are like published ones.
  private static final Limits EASY_GOING = Limits.states(8);

  private List<SudokuGrid> puzzles = List.of();
  private List<ChocoSudoku> models = List.of();

  @Setup
  public void prepare(BenchmarkParams running) throws IOException {
    Optional<Path> file = Inputs.sudokus();
    puzzles = file.isPresent() ? SudokuReader.read(file.get()) : seeded();
    buildModels(running);
    for (int index = 0; index < models.size(); index++) {
      SudokuGrid puzzle = puzzles.get(index);
      Agreement.require(puzzle.toString(), onlySolution(puzzle), models.get(index).onlySolution());
    }
  }

  /** A model that is only reset keeps what its search has learnt of the puzzle, so each is new. */
  @Setup(Level.Invocation)
  public void buildModels(BenchmarkParams running) {
    if (!running.getBenchmark().endsWith("ours")) {
      boolean smallestFirst = running.getBenchmark().endsWith("SmallestDomain");
      models = puzzles.stream().map(puzzle -> new ChocoSudoku(puzzle, smallestFirst)).toList();
    }
  }

  @Benchmark
  @Row(
      value = "Solving Sudokus, and proving each solution the only one",
      against = {"choco", "chocoSmallestDomain"})
  public void ours(Blackhole sink) {
    puzzles.forEach(puzzle -> sink.consume(SudokuSolver.of(puzzle).solve()));
  }

  @Benchmark
  @Baseline("Choco")
  public void choco(Blackhole sink) {
    solveModels(sink);
  }

  @Benchmark
  @Baseline("Choco")
  public void chocoSmallestDomain(Blackhole sink) {
    solveModels(sink);
  }

  private void solveModels(Blackhole sink) {
    models.forEach(model -> sink.consume(model.onlySolution()));
  }

  private static List<Integer> onlySolution(SudokuGrid puzzle) {
    return SudokuSolver.of(puzzle)
        .solve()
        .found()
        .filter(SudokuSolution::isUnique)
        .map(solution -> puzzle.cells().map(solution.grid()::get).toList())
        .orElse(List.of());
  }

  private static List<SudokuGrid> seeded() {
    SudokuGenerator generator = SudokuGenerator.of(9, Difficulty.HARD);
    return Stream.iterate(0L, seed -> seed + 1)
        .map(seed -> generator.random(seed).orElseThrow())
        .filter(puzzle -> SudokuSolver.of(puzzle).within(EASY_GOING).solve().isStopped())
        .limit(SEEDED_PUZZLES)
        .toList();
  }
}
