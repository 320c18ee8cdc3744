package io.github.movewright.benchmarks.path;

import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.utils.GridMetric;
import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The four-way distance field of a whole map, from each of four sources in turn. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first
public class DistanceFieldBenchmark {
  @Param({"rooms", "scattered"})
  String map;

  private List<Cell> sources;
  private Pathfinder paths;
  private GradientGridI2 gradient;

  @Setup
  public void prepare() throws IOException {
    Course course = Course.named(map).sampled();
    sources = Course.spread(course.trips(), 4).stream().map(Trip::start).toList();
    paths = Pathfinder.of(course.terrain(), Movement.FOUR_WAY);
    gradient = new GradientGridI2(course.glyphs(), GridMetric.MANHATTAN);
    gradient.setBlockingRequirement(0);
    for (Cell source : sources) {
      requireSame(field(source), scan(source));
    }
  }

  @Benchmark
  @Row(value = "Distance fields", against = "gand", mean = true)
  public void ours(Blackhole sink) {
    for (Cell source : sources) {
      sink.consume(field(source));
    }
  }

  @Benchmark
  @Baseline("gand")
  public void gand(Blackhole sink) {
    for (Cell source : sources) {
      sink.consume(scan(source));
    }
  }

  private DistanceField field(Cell source) {
    return paths.distances(List.of(source)).orElseThrow();
  }

  // This form of scan leaves its result in place, where the others copy it.
  private float[][] scan(Cell source) {
    gradient.reset();
    gradient.setGoal(source.x(), source.y());
    gradient.scan(null, null);
    return gradient.gradientMap;
  }

  private static void requireSame(DistanceField ours, float[][] theirs) {
    for (int x = 0; x < theirs.length; x++) {
      for (int y = 0; y < theirs[x].length; y++) {
        double distance =
            theirs[x][y] < GradientGridI2.FLOOR ? theirs[x][y] : Double.POSITIVE_INFINITY;
        Agreement.require("a distance", ours.distance(new Cell(x, y)), distance);
      }
    }
  }
}
