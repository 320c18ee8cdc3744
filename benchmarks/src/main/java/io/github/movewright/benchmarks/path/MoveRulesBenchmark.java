package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Inputs;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.path.Pathfinder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Unprepared routes over patches of costs under other rules of movement: four on every map. */
@State(Scope.Benchmark)
public class MoveRulesBenchmark {
  @Param({"king moves", "hexagons", "cut corners", "ledges"})
  String rules = "";

  private final List<Consumer<Blackhole>> maps = new ArrayList<>();

  /** Builds the tables of the one side that is being timed. */
  @Setup
  public void prepare(BenchmarkParams run) throws IOException {
    MoveRules chosen = MoveRules.valueOf(rules.toUpperCase(Locale.ROOT).replace(' ', '_'));
    for (String name : Inputs.mapNames()) {
      Course all = Course.named(name).sampled(4).withCosts();
      Pathfinder paths = chosen.on(all.terrain());
      // A ledge may cut a trip's goal off.
      Predicate<Trip> possible = trip -> paths.shortest(trip.start(), trip.goal()).isFound();
      Course course = new Course(all.terrain(), all.trips().stream().filter(possible).toList());
      maps.add(
          run.getBenchmark().endsWith("gdxAi")
              ? new GdxAiPeer(course.glyphs(), chosen).readyFor(course)::travel
              : sink -> course.travel(paths, sink));
    }
  }

  @Benchmark
  @Row(value = "Routes with costs and %s, not prepared", against = "gdxAi")
  public void ours(Blackhole sink) {
    maps.forEach(map -> map.accept(sink));
  }

  @Benchmark
  @Baseline("gdx-ai")
  public void gdxAi(Blackhole sink) {
    maps.forEach(map -> map.accept(sink));
  }
}
