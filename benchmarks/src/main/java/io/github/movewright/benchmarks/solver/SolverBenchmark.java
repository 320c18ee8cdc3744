package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.search.Solver;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Breadth-first search to a goal that is the last state found, and the table of those states. */
@State(Scope.Benchmark)
public class SolverBenchmark {
  @Param({"8-puzzle", "Hanoi"})
  String puzzle;

  private Classic<?> model;

  // Each side is checked against the published length in its own JVM, which keeps the others' code
  // out of its profile.
  @Setup
  public void check(BenchmarkParams run) throws ReflectiveOperationException {
    model = puzzle.equals("Hanoi") ? new Hanoi() : new EightPuzzle();
    int moves = puzzle.equals("Hanoi") ? Hanoi.FEWEST_MOVES : EightPuzzle.FEWEST_MOVES;
    Agreement.require(puzzle, moves + 1, Sides.answer(this, run).size());
  }

  @Benchmark
  @Row(value = "A shortest solution, on records", against = "hipster")
  @Row(value = "A shortest solution, on records", against = "hashMap")
  public List<?> records() {
    return solve(model);
  }

  @Benchmark
  @Row(value = "A shortest solution, packed", against = "hipster")
  @Row(value = "A shortest solution, packed", against = "hashMap")
  @Baseline("a shortest solution")
  public List<?> packed() {
    return Solver.of(model).shortest().orElseThrow().states();
  }

  // The list stands for the solution that the set-up checks, whose length the table knows.
  @Benchmark
  @Row(value = "The table of all states, packed", against = "packed")
  public List<?> table() {
    return Collections.nCopies(1 + movesByTable(model), puzzle);
  }

  @Benchmark
  @Baseline("Hipster")
  public List<?> hipster() {
    return Peers.hipster(model);
  }

  @Benchmark
  @Baseline("a search with a HashMap")
  public List<?> hashMap() {
    return Peers.hashMap(model);
  }

  /** Returns the memory of a packed state. */
  @Figure("A packed state of the 8-puzzle, and of Hanoi, in a search")
  public static String bytesPerState() {
    return String.format(
        Locale.ROOT,
        "%.0f and %.0f bytes",
        Weighing.bytesPerState(new EightPuzzle()),
        Weighing.bytesPerState(new Hanoi()));
  }

  /** Returns the memory of a packed state in a table. */
  @Figure("A packed state of the 8-puzzle, and of Hanoi, in the table")
  public static String bytesPerTableState() {
    return String.format(
        Locale.ROOT,
        "%.0f and %.0f bytes",
        bytesInTable(Solver.of(new EightPuzzle())),
        bytesInTable(Solver.of(new Hanoi())));
  }

  private static double bytesInTable(Solver<?, ?> solver) {
    return (double) Footprint.of(solver::table) / solver.table().orElseThrow().size();
  }

  private static <S> int movesByTable(Classic<S> model) {
    return Solver.of(model).table().orElseThrow().movesToGo(model.start()).orElseThrow();
  }

  static <S> List<S> solve(Model<S> model) {
    return Solver.of(model.start(), model::successors, model::isGoal)
        .shortest()
        .orElseThrow()
        .states();
  }
}
