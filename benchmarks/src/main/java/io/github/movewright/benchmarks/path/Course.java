package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Inputs;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.CellCost;
import io.github.movewright.path.CellTest;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Movement;
import io.github.movewright.path.MovingAi;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.Blackhole;

/** A map and the trips on it that every side is timed on. */
record Course(Terrain terrain, List<Trip> trips) {
  // Fewer trips on larger maps keep the slowest peer's call to a fraction of a second.
  private static final int CELLS_A_CALL = 3_200_000;
  private static final int SEEDED_SIDE = 96;
  private static final int ROOM = 12;
  private static final int PATCH = 8;
  private static final int[] PATCH_COSTS = {1, 1, 1, 2, 3, 5};

  /** Returns a map of the folder given on the command line, or else one of the seeded ones. */
  static Course named(String name) throws IOException {
    if (Inputs.maps().isEmpty()) {
      return seeded(name, SEEDED_SIDE);
    }
    Path folder = Inputs.maps().orElseThrow();
    Terrain terrain = MovingAi.readMap(folder.resolve(name + ".map"));
    List<Trip> all =
        MovingAi.readScenarios(folder.resolve(name + ".map.scen"), terrain).stream()
            .filter(scenario -> scenario.length().isPresent())
            .map(scenario -> new Trip(scenario.start(), scenario.goal()))
            .toList();
    return new Course(terrain, all);
  }

  /** Returns a square of "rooms" or of "scattered" walls, with 32 trips between random cells. */
  static Course seeded(String kind, int side) {
    Random random = new Random(side);
    Terrain terrain = Terrain.of(side, side, plan(kind, random));
    Pathfinder paths = Pathfinder.of(terrain, Movement.FOUR_WAY);
    List<Cell> middle =
        IntStream.range(0, ROOM).mapToObj(i -> new Cell(side / 2, side / 2 + i)).toList();
    Cell hub = middle.stream().filter(terrain::isOpen).findFirst().orElseThrow();
    DistanceField field = paths.distances(List.of(hub)).orElseThrow();
    List<Cell> ends =
        Stream.generate(() -> new Cell(random.nextInt(side), random.nextInt(side)))
            .filter(field::reaches)
            .limit(64)
            .toList();
    return new Course(
        terrain,
        IntStream.range(0, 32).mapToObj(i -> new Trip(ends.get(i), ends.get(32 + i))).toList());
  }

  /** Returns at most so many items, each from the middle of an equal part of the list. */
  static <T> List<T> spread(List<T> all, int most) {
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(part -> all.get((int) ((2L * part + 1) * all.size() / (2L * count))))
        .toList();
  }

  /** Returns this course with as many trips as suit its size. */
  Course sampled() {
    return sampled(Math.max(1, CELLS_A_CALL / (terrain.width() * terrain.height())));
  }

  Course sampled(int most) {
    return new Course(terrain, spread(trips, most));
  }

  /** Returns this course with a seeded cost for each patch of 8 by 8 cells. */
  Course withCosts() {
    int across = terrain.width() / PATCH + 1;
    int[] patches =
        new Random(PATCH)
            .ints((long) across * (terrain.height() / PATCH + 1), 0, PATCH_COSTS.length)
            .toArray();
    CellCost cost =
        (x, y) ->
            terrain.cost(new Cell(x, y)) * PATCH_COSTS[patches[y / PATCH * across + x / PATCH]];
    return new Course(Terrain.ofCosts(terrain.width(), terrain.height(), cost), trips);
  }

  /** Finds every route, cells and all, with our pathfinder. */
  void travel(Pathfinder paths, Blackhole sink) {
    for (Trip trip : trips) {
      sink.consume(paths.shortest(trip.start(), trip.goal()).orElseThrow());
    }
  }

  /**
   * Returns the map as the peers take it, by column and then row: {@code #} for a wall, a dot for a
   * cost of 1, and a digit for any other.
   */
  char[][] glyphs() {
    char[][] glyphs = new char[terrain.width()][terrain.height()];
    for (int x = 0; x < terrain.width(); x++) {
      for (int y = 0; y < terrain.height(); y++) {
        double cost = terrain.cost(new Cell(x, y));
        glyphs[x][y] = cost == 1 ? '.' : Double.isInfinite(cost) ? '#' : (char) ('0' + (int) cost);
      }
    }
    return glyphs;
  }

  private static CellTest plan(String kind, Random random) {
    return switch (kind) {
      case "scattered" -> (x, y) -> random.nextInt(5) > 0;
      case "rooms" -> (x, y) -> (x % ROOM != 0 && y % ROOM != 0) || random.nextInt(7) == 0;
      default -> throw new IllegalArgumentException("no seeded map is called " + kind);
    };
  }
}
