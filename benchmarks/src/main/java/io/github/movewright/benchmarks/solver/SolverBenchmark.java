package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Breadth-first search to a goal that is the last state found. */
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
    Agreement.require(puzzle, model.fewestMoves() + 1, Sides.answer(this, run).size());
  }

  @Benchmark
  @Row(value = "solver, records", against = "hipster", target = 2.5)
  @Row(value = "solver, records", against = "hashMap", target = 1)
  public List<?> records() {
    return solve(model);
  }

  @Benchmark
  @Row(value = "solver, packed", against = "hipster", target = 6)
  @Row(value = "solver, packed", against = "hashMap", target = 3)
  public List<?> packed() {
    return Solver.of(model).shortest().orElseThrow().states();
  }

  @Benchmark
  public List<?> hipster() {
    return Peers.hipster(model);
  }

  @Benchmark
  public List<?> hashMap() {
    return Peers.hashMap(model);
  }

  /** Returns the memory of a packed state. */
  @Figure("solver, packed: a state of the 8-puzzle, and of Hanoi (target: at most 40 bytes)")
  public static String bytesPerState() {
    return String.format(
        Locale.ROOT,
        "%.0f and %.0f bytes",
        Weighing.bytesPerState(new EightPuzzle()),
        Weighing.bytesPerState(new Hanoi()));
  }

  static <S> List<S> solve(Model<S> model) {
    return Solver.of(model.start(), model::successors, model::isGoal)
        .shortest()
        .orElseThrow()
        .states();
  }
}
