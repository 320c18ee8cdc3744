package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What it costs to get from a 512 by 512 array to the first eight-way route. */
@State(Scope.Benchmark)
public class PathSetUpBenchmark {
  private static final int SIDE = 512;
  private static final Cell START = new Cell(1, 1);
  private static final Cell GOAL = new Cell(5, 9);

  private final char[][] glyphs = Course.seeded("rooms", SIDE).glyphs();

  /** Returns what a terrain and its tables hold after routes and a distance field. */
  @Figure("A pathfinder after use, on 512 by 512")
  public static String ourMemory() {
    Course course = Course.seeded("scattered", SIDE);
    char[][] map = course.glyphs();
    return megabytes(
        List.of(course, map),
        () -> {
          Terrain terrain = Terrain.of(SIDE, SIDE, (x, y) -> map[x][y] != '#');
          for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
            Pathfinder paths = Pathfinder.of(terrain, movement);
            course.trips().forEach(trip -> paths.shortest(trip.start(), trip.goal()));
          }
          Pathfinder.of(terrain, Movement.FOUR_WAY)
              .distances(List.of(course.trips().get(0).start()));
          return terrain;
        });
  }

  /** Returns what gdx-ai holds for the same map after the same eight-way routes. */
  @Figure("gdx-ai after use, on 512 by 512")
  public static String gdxAiMemory() {
    Course course = Course.seeded("scattered", SIDE);
    char[][] map = course.glyphs();
    Pathfinder warm = Pathfinder.of(course.terrain(), Movement.EIGHT_WAY);
    course.trips().forEach(trip -> warm.shortest(trip.start(), trip.goal()));
    return megabytes(
        List.of(course, map), () -> new GdxAiPeer(map, MoveRules.EIGHT_WAY).readyFor(course));
  }

  /** Returns what preparing adds to a pathfinder that has been used. */
  @Figure("What preparing adds, on 512 by 512")
  public static String preparedMemory() {
    Pathfinder paths = MoveRules.EIGHT_WAY.on(Course.seeded("rooms", SIDE).withCosts().terrain());
    paths.shortest(START, GOAL);
    double bytes = (double) Footprint.of(paths::prepared) / (SIDE * SIDE);
    return String.format(Locale.ROOT, "%.0f bytes a cell", bytes);
  }

  @Benchmark
  @Row(value = "Making a pathfinder, and its first route", against = "gdxAi")
  public Object ours() {
    Terrain terrain = Terrain.of(SIDE, SIDE, (x, y) -> glyphs[x][y] != '#');
    return Pathfinder.of(terrain, Movement.EIGHT_WAY).shortest(START, GOAL).orElseThrow();
  }

  @Benchmark
  @Baseline("gdx-ai")
  public Object gdxAi() {
    GdxAiPeer peer = new GdxAiPeer(glyphs, MoveRules.EIGHT_WAY);
    return peer.route(peer.node(START), peer.node(GOAL));
  }

  // Were the inputs collected meanwhile, their size would be taken off the figure.
  private static String megabytes(Object inputs, Supplier<?> build) {
    try {
      return String.format(Locale.ROOT, "%.1f MB", Footprint.of(build) / 1e6);
    } finally {
      Reference.reachabilityFence(inputs);
    }
  }
}
