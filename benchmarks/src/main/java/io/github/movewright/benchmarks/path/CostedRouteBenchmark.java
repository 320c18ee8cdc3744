package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.path.Pathfinder;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Twenty-five eight-way routes over patches of costs, with and without preparing. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first
public class CostedRouteBenchmark {
  @Param({"rooms", "scattered"})
  String map;

  private Course course;
  private Pathfinder unprepared;
  private Pathfinder paths;
  private Peer<?> peer;

  @Setup
  public void prepare(BenchmarkParams run) throws IOException {
    course = Course.named(map).sampled(25).withCosts();
    unprepared = MoveRules.EIGHT_WAY.on(course.terrain());
    if (run.getBenchmark().endsWith("gdxAi")) {
      peer = new GdxAiPeer(course.glyphs(), MoveRules.EIGHT_WAY).readyFor(course);
    } else if (run.getBenchmark().endsWith(".prepared")) {
      paths = unprepared.prepared();
      for (Trip trip : course.trips()) {
        double error = cost(paths, trip) / cost(unprepared, trip) - 1;
        Agreement.require("a cheapest route for " + trip, false, Math.abs(error) > 1e-10);
      }
    }
  }

  @Benchmark
  @Row(value = "Routes with costs, not prepared", against = "gdxAi", mean = true)
  public void plain(Blackhole sink) {
    course.travel(unprepared, sink);
  }

  @Benchmark
  @Row(value = "Routes with costs, prepared", against = "gdxAi", mean = true)
  public void prepared(Blackhole sink) {
    course.travel(paths, sink);
  }

  @Benchmark
  @Row(value = "Preparing a map, against 25 routes", against = "gdxAi")
  public Object preparing() {
    return unprepared.prepared();
  }

  @Benchmark
  @Baseline("gdx-ai")
  public void gdxAi(Blackhole sink) {
    peer.travel(sink);
  }

  private static double cost(Pathfinder paths, Trip trip) {
    return paths.shortest(trip.start(), trip.goal()).orElseThrow().cost();
  }
}
