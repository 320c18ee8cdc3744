package io.github.movewright.benchmarks.logic;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Inputs;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.puzzles.pencil.Binary;
import io.github.movewright.puzzles.pencil.LightUp;
import io.github.movewright.puzzles.pencil.Stars;
import io.github.movewright.puzzles.pencil.Towers;
import io.github.movewright.puzzles.sudoku.SudokuReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Solving hard puzzles of each genre at its largest preset, and proving that each has no second
 * solution. Both sides have stated their rules before the clock starts.
 */
@State(Scope.Thread)
public class LogicSolverBenchmark {
  private static final int PUZZLES = 5;
  private static final Map<String, Genre<?>> GENRES =
      Map.of(
          "Light Up",
          LightUp.GENRE,
          "Towers",
          Towers.GENRE,
          "Binary",
          Binary.GENRE,
          "Stars",
          Stars.GENRE,
          "Sudoku",
          PlainSudoku.GENRE);

  @Param({"Light Up", "Towers", "Binary", "Stars", "Sudoku"})
  public String kind = "";

  private List<LogicPuzzle<Cell, ?>> puzzles = List.of();
  private List<Sheet> sheets = List.of();
  private List<ChocoPuzzle> models = List.of();

  @Setup
  public void prepare() throws IOException {
    sheets = sheets(genre());
    puzzles = sheets.stream().<LogicPuzzle<Cell, ?>>map(genre()::puzzle).toList();
    for (int index = 0; index < sheets.size(); index++) {
      Sheet sheet = sheets.get(index);
      List<Integer> ours = onlySolution(puzzles.get(index));
      Agreement.require(sheet.toString(), false, ours.isEmpty());
      Agreement.require(
          sheet.toString(), ours, new ChocoPuzzle(genre(), sheet, false).onlySolution());
    }
  }

  /** A model that is only reset keeps what its search has learnt of the puzzle, so each is new. */
  @Setup(Level.Invocation)
  public void buildModels(BenchmarkParams running) {
    if (!running.getBenchmark().endsWith("ours")) {
      boolean smallestFirst = running.getBenchmark().endsWith("SmallestDomain");
      models =
          sheets.stream().map(sheet -> new ChocoPuzzle(genre(), sheet, smallestFirst)).toList();
    }
  }

  private Genre<?> genre() {
    return GENRES.getOrDefault(kind, PlainSudoku.GENRE);
  }

  @Benchmark
  @Row(
      value = "Solving logic puzzles, and proving them unique",
      against = {"choco", "chocoSmallestDomain"},
      mean = true)
  public void ours(Blackhole sink) {
    puzzles.forEach(puzzle -> sink.consume(puzzle.solutions(2)));
  }

  @Benchmark
  @Baseline("Choco")
  public void choco(Blackhole sink) {
    models.forEach(model -> sink.consume(model.onlySolution()));
  }

  @Benchmark
  @Baseline("Choco")
  public void chocoSmallestDomain(Blackhole sink) {
    choco(sink);
  }

  private static List<Sheet> sheets(Genre<?> genre) throws IOException {
    if (!genre.equals(PlainSudoku.GENRE)) {
      List<String> sizes = genre.playable().choices("size");
      return genre
          .pack(Integer.parseInt(sizes.get(sizes.size() - 1)), Hardness.HARD, PUZZLES, 1)
          .orElseThrow();
    }
    return Inputs.sudokus().isPresent()
        ? SudokuReader.read(Inputs.sudokus().orElseThrow()).stream()
            .map(PlainSudoku::sheetOf)
            .toList()
        : genre.pack(9, Hardness.HARD, PUZZLES, 1).orElseThrow();
  }

  static <V> List<Integer> onlySolution(LogicPuzzle<Cell, V> puzzle) {
    List<Map<Cell, V>> solutions = puzzle.solutions(2).orElseThrow();
    return solutions.size() != 1
        ? List.of()
        : puzzle.spots().stream()
            .map(solutions.get(0)::get)
            .map(value -> value instanceof Integer number ? number : puzzle.values().indexOf(value))
            .toList();
  }
}
