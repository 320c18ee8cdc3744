package io.github.movewright.benchmarks.path;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import io.github.movewright.path.DistanceField;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Shortest four-way routes, for a sample of each map's trips. */
public class FourWayBenchmark extends Routes {
  /** Makes the benchmark; JMH calls this. */
  public FourWayBenchmark() {
    super(Movement.FOUR_WAY);
  }

  @Benchmark
  @Row(value = "Routes, four-way", against = {"gdxAi", "gand"}, target = 5, meanTarget = 15)
  public void ours(Blackhole sink) {
    travel(sink);
  }

  @Benchmark
  public void gdxAi(Blackhole sink) {
    travel(sink);
  }

  @Benchmark
  public void gand(Blackhole sink) {
    travel(sink);
  }
}
