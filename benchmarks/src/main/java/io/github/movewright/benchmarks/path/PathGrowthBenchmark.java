package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** How eight-way queries and changes grow with ten times the cells. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first
public class PathGrowthBenchmark {
  private static final Cell START = new Cell(157, 157);
  private static final Cell NEARBY = new Cell(163, 166);
  private static final Cell CRATE = new Cell(160, 160);

  @Param({"316 by 316", "1000 by 1000"})
  String rooms;

  private Course course;
  private Pathfinder paths;
  private Terrain changing;

  @Setup
  public void prepare() {
    course = Course.seeded("rooms", Integer.parseInt(rooms.substring(0, rooms.indexOf(' '))));
    changing = course.terrain();
    paths = Pathfinder.of(changing, Movement.EIGHT_WAY);
  }

  @Benchmark
  @Row("32 routes between random rooms")
  public void across(Blackhole sink) {
    course.travel(paths, sink);
  }

  @Benchmark
  @Row("A route within one room")
  public Object nearby() {
    return paths.shortest(START, NEARBY).orElseThrow();
  }

  @Benchmark
  @Row("Changing a cell, then a route within one room")
  public Object changed() {
    changing = changing.isOpen(CRATE) ? changing.withBlocked(CRATE) : changing.withOpen(CRATE);
    return Pathfinder.of(changing, Movement.EIGHT_WAY).shortest(START, NEARBY).orElseThrow();
  }
}
