package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.River;
import io.github.movewright.search.Solver;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The catalogue's rivers, whose validators are asked afresh in every search. */
@State(Scope.Benchmark)
public class RiverBenchmark {
  @Param({"1000 missionaries", "10 couples"})
  String cast;

  private River<?> river;
  private Model<?> byHand;

  @Setup
  public void check(BenchmarkParams run) throws ReflectiveOperationException {
    boolean couples = cast.endsWith("couples");
    int pairs = couples ? 10 : 1000;
    river = couples ? Rivers.couples(pairs, 4) : Rivers.missionaries(pairs, pairs, 4);
    byHand = couples ? new CouplesByHand(pairs, 4) : new MissionariesByHand(pairs, 4);
    int crossings = 2 * pairs - 3;
    Agreement.require(cast, crossings + 1, Sides.answer(this, run).size());
  }

  @Benchmark
  @Row(value = "Solving a river with 4 seats", against = "hipster")
  public List<?> movewright() {
    return Solver.of(river).shortest().orElseThrow().states();
  }

  /** Shows what the engine costs: this is our solver on the very model that Hipster gets. */
  @Benchmark
  @Row(value = "Solving that river, written by hand", against = "hipster")
  public List<?> withoutTheEngine() {
    return SolverBenchmark.solve(byHand);
  }

  @Benchmark
  @Baseline("Hipster")
  public List<?> hipster() {
    return Peers.hipster(byHand);
  }
}
