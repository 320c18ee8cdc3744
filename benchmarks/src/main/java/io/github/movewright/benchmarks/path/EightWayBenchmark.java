package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Row;
import io.github.movewright.path.Movement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.Blackhole;

/** Shortest eight-way routes, for a sample of each map's trips. */
public class EightWayBenchmark extends Routes {
  /** Makes the benchmark; JMH calls this. */
  public EightWayBenchmark() {
    super(Movement.EIGHT_WAY);
  }

  @Benchmark
  @Row(
      value = "routes, eight-way",
      against = {"gdxAi", "squidLib"},
      target = 4,
      meanTarget = 40)
  public void ours(Blackhole sink) {
    travel(sink);
  }

  @Benchmark
  public void gdxAi(Blackhole sink) {
    travel(sink);
  }

  @Benchmark
  public void squidLib(Blackhole sink) {
    travel(sink);
  }
}
