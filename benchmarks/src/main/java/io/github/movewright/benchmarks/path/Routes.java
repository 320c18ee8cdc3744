package io.github.movewright.benchmarks.path;

import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** A map for benchmarks of routes, with the tables of the one side that is being timed. */
@State(Scope.Benchmark)
public abstract class Routes {
  @Param({"rooms", "scattered"})
  String map = "";

  private final Movement movement;
  private Side side = sink -> {};

  Routes(Movement movement) {
    this.movement = movement;
  }

  @Setup
  public void prepare(BenchmarkParams run) throws IOException {
    Course course = Course.named(map);
    Pathfinder paths = Pathfinder.of(course.terrain(), movement);
    side =
        switch (run.getBenchmark().substring(run.getBenchmark().lastIndexOf('.') + 1)) {
          case "gdxAi" -> new GdxAiPeer(course.glyphs(), movement).readyFor(course)::travel;
          case "gand" -> new GandPeer(course.glyphs(), movement).readyFor(course)::travel;
          case "squidLib" -> new SquidLibPeer(course.glyphs(), movement).readyFor(course)::travel;
          default -> sink -> course.travel(paths, sink);
        };
  }

  final void travel(Blackhole sink) {
    side.travel(sink);
  }

  private interface Side {
    void travel(Blackhole sink);
  }
}
