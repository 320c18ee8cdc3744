package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.search.Solver;
import io.github.movewright.search.Strategy;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Iterative deepening on fifteen-puzzles, with estimates that {@code table()} built. */
@State(Scope.Benchmark)
public class PatternDatabaseBenchmark {
  private List<FifteenPuzzle> puzzles;
  private PatternDatabase estimate;

  @Setup
  public void build() {
    puzzles = FifteenPuzzles.easy();
    estimate = new PatternDatabase();
  }

  @Benchmark
  @Row("Iterative deepening on those four, with tables as the estimate")
  public long four() {
    return solve(puzzles, estimate);
  }

  /** Solves every puzzle once, which for Korf's hundred takes too long to repeat. */
  @Figure("All the fifteen-puzzles, with tables as the estimate")
  public static String all() {
    List<FifteenPuzzle> all = FifteenPuzzles.all();
    long before = Footprint.liveBytes();
    long began = System.nanoTime();
    PatternDatabase estimate = new PatternDatabase();
    long building = System.nanoTime() - began;
    long bytes = Footprint.liveBytes() - before;
    began = System.nanoTime();
    long moves = solve(all, estimate);
    return String.format(
        Locale.ROOT,
        "%d optimal, %,d moves, in %.0f s after %.1f s for %.0f MB of estimates",
        all.size(),
        moves,
        (System.nanoTime() - began) / 1e9,
        building / 1e9,
        bytes / 1e6);
  }

  private static long solve(List<FifteenPuzzle> puzzles, PatternDatabase estimate) {
    long total = 0;
    for (FifteenPuzzle puzzle : puzzles) {
      var solver =
          Solver.of(puzzle).withPackedEstimate(estimate).withStrategy(Strategy.ITERATIVE_DEEPENING);
      int moves = solver.cheapest().orElseThrow().moves().size();
      Agreement.require("moves from " + puzzle.start(), puzzle.fewestMoves(), moves);
      total += moves;
    }
    return total;
  }
}
