package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Row;
import io.github.movewright.path.Movement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.Blackhole;

/** Shortest four-way routes, for a sample of each map's trips. */
public class FourWayBenchmark extends Routes {
  /** Makes the benchmark; JMH calls this. */
  public FourWayBenchmark() {
    super(Movement.FOUR_WAY);
  }

  @Benchmark
  @Row(
      value = "routes, four-way",
      against = {"gdxAi", "gand"},
      target = 5,
      meanTarget = 15)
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
