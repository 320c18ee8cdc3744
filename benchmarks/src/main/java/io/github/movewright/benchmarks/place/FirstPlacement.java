package io.github.movewright.benchmarks.place;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.place.Placement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One placement of 4 players and some treasures. Our time is all of it: building the placer, asking
 * its rules and searching. Choco's is propagation and search, on a fresh model built beforehand.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class FirstPlacement {
  /** The field, and after the plus the treasures. */
  @Param({"7 treasures on 21 by 11", "700 treasures on 210 by 110"})
  public String size;

  private Start start;

  @Setup
  public void setUp() {
    start = Start.parse(size);
    Placement<String, Cell> placement = placer();
    start.check(placement.spotsOf(Start.PLAYER), placement.spotsOf(Start.TREASURE));
  }

  @Benchmark
  @Row(
      value = "Placing players and %s",
      against = {"chocoByItem", "chocoByCell"})
  public Placement<String, Cell> placer() {
    return start.placer().first().orElseThrow();
  }

  @Benchmark
  @Baseline("Choco")
  public boolean chocoByItem(Fresh fresh) {
    fresh.solved = fresh.choco.solve();
    return fresh.solved;
  }

  @Benchmark
  @Baseline("Choco")
  public boolean chocoByCell(Fresh fresh) {
    return chocoByItem(fresh);
  }

  /** A model that has not yet been solved. */
  @State(Scope.Thread)
  public static class Fresh {
    private ChocoStart choco;
    private boolean solved;

    @Setup(Level.Invocation)
    public void build(FirstPlacement benchmark, BenchmarkParams running) {
      choco = new ChocoStart(benchmark.start, running.getBenchmark().endsWith("ByCell"));
    }

    @TearDown(Level.Iteration)
    public void check() {
      Agreement.require("Choco finds a placement", true, solved);
      choco.check();
    }
  }
}
