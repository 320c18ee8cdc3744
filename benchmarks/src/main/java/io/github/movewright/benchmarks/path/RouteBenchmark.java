package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.path.Pathfinder;
import java.io.IOException;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Shortest routes where all cells cost 1, for a sample of each map's trips. */
@State(Scope.Benchmark)
public class RouteBenchmark {
  @Param({"rooms", "scattered"})
  String map = "";

  private Consumer<Blackhole> side = sink -> {};

  /** Builds the tables of the one side that is being timed. */
  @Setup
  public void prepare(BenchmarkParams run) throws IOException {
    String method = run.getBenchmark().substring(run.getBenchmark().lastIndexOf('.') + 1);
    MoveRules rules = method.endsWith("4") ? MoveRules.FOUR_WAY : MoveRules.EIGHT_WAY;
    Course course = Course.named(map).sampled();
    Pathfinder paths = rules.on(course.terrain());
    side =
        switch (method) {
          case "gdxAi4", "gdxAi8" -> new GdxAiPeer(course.glyphs(), rules).readyFor(course)::travel;
          case "gand4" -> new GandPeer(course.glyphs(), rules).readyFor(course)::travel;
          case "squidLib8" -> new SquidLibPeer(course.glyphs(), rules).readyFor(course)::travel;
          default -> sink -> course.travel(paths, sink);
        };
  }

  @Benchmark
  @Row(
      value = "Four-way routes",
      against = {"gdxAi4", "gand4"},
      mean = true)
  public void ours4(Blackhole sink) {
    side.accept(sink);
  }

  @Benchmark
  @Baseline("gdx-ai")
  public void gdxAi4(Blackhole sink) {
    side.accept(sink);
  }

  @Benchmark
  @Baseline("gand")
  public void gand4(Blackhole sink) {
    side.accept(sink);
  }

  @Benchmark
  @Row(
      value = "Eight-way routes",
      against = {"gdxAi8", "squidLib8"},
      mean = true)
  public void ours8(Blackhole sink) {
    side.accept(sink);
  }

  @Benchmark
  @Baseline("gdx-ai")
  public void gdxAi8(Blackhole sink) {
    side.accept(sink);
  }

  @Benchmark
  @Baseline("SquidLib")
  public void squidLib8(Blackhole sink) {
    side.accept(sink);
  }
}
