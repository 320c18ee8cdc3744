package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.search.Solver;
import io.github.movewright.search.Strategy;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A* and iterative deepening with the Manhattan distance. One call solves four fifteen-puzzles. */
@State(Scope.Benchmark)
public class EstimateBenchmark {
  private static final String SMALL_START = "-Xms32m";
  private static final String SMALL_HEAP = "-Xmx32m";

  private List<FifteenPuzzle> puzzles;

  @Setup
  public void check(BenchmarkParams run) throws ReflectiveOperationException {
    puzzles = FifteenPuzzles.easy();
    Agreement.require("moves", FifteenPuzzles.fewestMoves(puzzles), Sides.answer(this, run));
  }

  @Benchmark
  @Row(value = "A* on four fifteen-puzzles, as records", against = "hipster")
  public List<Integer> bestFirst() {
    return solveEach(puzzle -> moves(onRecords(puzzle)));
  }

  @Benchmark
  @Row(value = "A* on four fifteen-puzzles, packed", against = "hipster")
  public List<Integer> bestFirstPacked() {
    return solveEach(puzzle -> moves(packed(puzzle)));
  }

  @Benchmark
  @Baseline("Hipster")
  public List<Integer> hipster() {
    return solveEach(puzzle -> Peers.hipsterAStar(puzzle, FifteenPuzzle::manhattan).size() - 1);
  }

  @Benchmark
  @Fork(jvmArgs = {SMALL_START, SMALL_HEAP})
  @Row(value = "Iterative deepening on those four, as records", against = "byHand")
  public List<Integer> deepening() {
    return solveEach(puzzle -> moves(onRecords(puzzle).withStrategy(Strategy.ITERATIVE_DEEPENING)));
  }

  @Benchmark
  @Fork(jvmArgs = {SMALL_START, SMALL_HEAP})
  @Row(value = "Iterative deepening on those four, packed", against = "byHandPacked")
  public List<Integer> deepeningPacked() {
    return solveEach(puzzle -> moves(packed(puzzle).withStrategy(Strategy.ITERATIVE_DEEPENING)));
  }

  @Benchmark
  @Fork(jvmArgs = {SMALL_START, SMALL_HEAP})
  @Baseline("a recursion by hand")
  public List<Integer> byHand() {
    return solveEach(DeepeningByHand::onRecords);
  }

  @Benchmark
  @Fork(jvmArgs = {SMALL_START, SMALL_HEAP})
  @Baseline("a recursion by hand")
  public List<Integer> byHandPacked() {
    return solveEach(DeepeningByHand::packed);
  }

  private List<Integer> solveEach(Function<FifteenPuzzle, Integer> fewestMoves) {
    return puzzles.stream().map(fewestMoves).toList();
  }

  private static Solver<?, ?> onRecords(FifteenPuzzle puzzle) {
    return Solver.of(puzzle.start(), puzzle::successors, puzzle::isGoal)
        .withEstimate(FifteenPuzzle::manhattan);
  }

  private static Solver<?, ?> packed(FifteenPuzzle puzzle) {
    return Solver.of(puzzle).withPackedEstimate(FifteenPuzzle::manhattan);
  }

  private static int moves(Solver<?, ?> solver) {
    return solver.cheapest().orElseThrow().moves().size();
  }
}
