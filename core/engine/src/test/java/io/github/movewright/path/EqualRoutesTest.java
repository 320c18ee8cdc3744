package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.search.Limits;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Saved games may rest on which of several equal routes over costs is chosen. */
class EqualRoutesTest {
  private static final int SIDE = 41;
  private static final double WALL = Double.POSITIVE_INFINITY;
  private static final double[][] PALETTES = {
    {1, 1, 1, 2, 3, 5},
    {1, 1, 1, 1, 1, 1, 1, 1, 2, WALL},
    {2, 2, 2, WALL},
    {0.1, 0.2, 0.3, 0.7, WALL},
    {1, 1 + 1e-15, 1 + 1e-11, 1 + 1e-6},
    {1e-300, 1, 1, 1e100},
    {0, 1, 1, 2}
  };

  @Property(seed = "1", tries = 700)
  void theCorridorHoldsTheRouteThatThePlainSearchChooses(@ForAll long seed) {
    Terrain terrain = patches(new Random(seed));
    Pathfinder paths = Pathfinder.of(terrain, Movement.EIGHT_WAY);
    // Under a limit on states, every cell goes through the heap.
    Pathfinder plain = paths.within(Limits.states(Integer.MAX_VALUE));

    assertThat(routes(paths, new Random(seed))).isEqualTo(routes(plain, new Random(seed)));
  }

  /** The release gave this number, which must never change. */
  @Test
  void theChoicesAreThoseOfTheRelease() {
    assertThat(digest()).isEqualTo(1616393593);
  }

  /** So it did for a step back in a field that could go two ways or four. */
  @Test
  void theStepsBackAreThoseOfTheRelease() {
    List<Cell> corners = Stream.of("0,0", "2,0", "0,2", "2,2").map(Cell::parse).toList();
    DistanceField field =
        Pathfinder.of(Terrain.of(3, 3, (x, y) -> true), Movement.FOUR_WAY)
            .distances(corners)
            .orElseThrow();

    assertThat(Stream.of("1,1", "1,0", "0,1").map(Cell::parse).map(field::stepBack))
        .map(step -> step.orElseThrow().toString())
        .containsExactly("1,0", "2,0", "0,0");
  }

  /** So it did for prepared routes under a test of steps. */
  @Test
  void thePreparedChoicesAreThoseOfTheRelease() {
    Random random = new Random(5);
    int digest = 0;
    for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
      for (int map = 0; map < 10; map++) {
        Pathfinder ledges =
            Pathfinder.of(patches(random), movement)
                .withSteps(
                    (from, to) -> (from.x() * 7 + from.y() * 13 + to.x() * 3 + to.y()) % 5 != 0);
        digest = 31 * digest + routes(ledges.prepared(), random).hashCode();
      }
    }
    assertThat(digest).isEqualTo(-770648915);
  }

  private static int digest() {
    Random random = new Random(1);
    int digest = 0;
    for (int map = 0; map < 300; map++) {
      Movement movement = map % 3 == 0 ? Movement.FOUR_WAY : Movement.EIGHT_WAY;
      digest = 31 * digest + routes(Pathfinder.of(patches(random), movement), random).hashCode();
    }
    return digest;
  }

  private static List<String> routes(Pathfinder paths, Random random) {
    List<Cell> cells =
        Stream.generate(() -> new Cell(random.nextInt(SIDE), random.nextInt(SIDE)))
            .limit(12)
            .toList();
    Cell start = cells.get(0);
    return Stream.of(
            paths.shortest(start, cells.get(1)),
            paths.shortest(new Cell(0, 0), new Cell(SIDE - 1, SIDE - 1)),
            paths.shortest(new Cell(0, SIDE / 2), new Cell(SIDE - 1, SIDE / 2)),
            paths.nextTo(start, cells.get(2)),
            paths.closestTo(start, cells.get(3)),
            paths.nearest(start, cells.subList(1, 4)),
            paths.nearest(start, cells.subList(1, 12)))
        .map(
            answer ->
                answer
                    .found()
                    .map(route -> route.cells() + " " + Double.toHexString(route.cost()))
                    .orElse("none"))
        .toList();
  }

  /** Draws patches of any size. Two maps in three are symmetric, so that whole routes tie. */
  private static Terrain patches(Random random) {
    double[] palette = PALETTES[random.nextInt(PALETTES.length)];
    int patch = 1 + random.nextInt(8);
    int mirror = random.nextInt(3);
    int[] picks =
        Stream.generate(() -> random.nextInt(palette.length))
            .limit(SIDE * SIDE)
            .mapToInt(pick -> pick)
            .toArray();
    return Terrain.ofCosts(
        SIDE,
        SIDE,
        (x, y) -> {
          int column = mirror == 1 ? Math.max(x, y) : x;
          int row = mirror == 1 ? Math.min(x, y) : mirror == 2 ? Math.abs(y - SIDE / 2) : y;
          return palette[picks[row / patch * SIDE + column / patch]];
        });
  }
}
