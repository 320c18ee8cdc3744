package io.github.movewright.benchmarks.place;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.place.Placement;
import java.math.BigInteger;
import org.openjdk.jmh.annotations.Benchmark;

/** The hard questions about a field of 21 by 11, each from building the placer to its answer. */
public class TightStarts {
  @Benchmark
  @Row("Fitting 24 treasures and 4 players on 21 by 11")
  public void find() {
    Start start = new Start(21, 11, 24);
    Placement<String, Cell> placement = start.placer().first().orElseThrow();
    start.check(placement.spotsOf(Start.PLAYER), placement.spotsOf(Start.TREASURE));
  }

  @Benchmark
  @Row("Proving that 25 treasures do not fit")
  public void refute() {
    Agreement.require("impossible", true, new Start(21, 11, 25).placer().first().isImpossible());
  }

  @Benchmark
  @Row("Counting the ways to place 7 treasures")
  public void count() {
    BigInteger placements = new Start(21, 11, 7).placer().count().orElseThrow();
    Agreement.require("placements", 13_369_720_600_890L, placements.longValueExact());
  }
}
