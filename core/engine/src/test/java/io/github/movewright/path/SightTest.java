package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SightTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Property(seed = "1", tries = 300)
  void theViewHoldsTheClearCellsThatAPlainLineReaches(
      @ForAll long seed, @ForAll boolean hexes, @ForAll Corners corners) {
    Random random = new Random(seed);
    int rarity = 2 + random.nextInt(12);
    Terrain terrain = Terrain.of(17, 15, (x, y) -> random.nextInt(rarity) > 0);
    Sight sight = (hexes ? Sight.of(terrain).withHexes() : Sight.of(terrain)).withCorners(corners);
    Cell viewer = new Cell(random.nextInt(17), random.nextInt(15));
    double radius = random.nextInt(40) / 2.0;

    Set<Cell> view = sight.fieldOfView(viewer, radius);

    assertThat(List.copyOf(view)).isSorted().allMatch(terrain::contains);
    for (Cell cell : Grid.filled(17, 15, 0).cells().toList()) {
      boolean seen =
          isClear(terrain, viewer, cell, hexes, corners, 1e-6)
              || isClear(terrain, viewer, cell, hexes, corners, -1e-6);
      boolean near = (hexes ? Geometry.hexSteps(viewer, cell) : viewer.distanceTo(cell)) <= radius;
      assertThat(sight.sees(viewer, cell)).isEqualTo(sight.sees(cell, viewer)).isEqualTo(seen);
      if (terrain.isOpen(cell) || seen || !near) {
        assertThat(view.contains(cell)).isEqualTo(seen && near);
      }
    }
  }

  @Test
  void everyWallOfARoomIsSeenAndNothingBehindIt() {
    Sight room = Sight.ofOpaque((x, y) -> x == -1 || x == 20 || y == -1 || y == 3);

    assertThat(room.fieldOfView(ORIGIN, 100)).hasSize(22 * 5);
    assertThat(room.withCorners(Corners.BOTH_OPEN).fieldOfView(ORIGIN, 100)).hasSize(22 * 5);
  }

  @Test
  void aDiagonalWallThatStopsRoutesCanStopSightToo() {
    Sight sight = Sight.of(Terrain.of(10, 10, (x, y) -> x + y != 9));
    Cell viewer = new Cell(2, 2);

    assertThat(sight.fieldOfView(viewer, 20)).anyMatch(cell -> cell.x() + cell.y() > 9);
    for (Corners corners : List.of(Corners.ONE_OPEN, Corners.BOTH_OPEN)) {
      assertThat(sight.withCorners(corners).fieldOfView(viewer, 20))
          .hasSize(55)
          .allMatch(cell -> cell.x() + cell.y() <= 9);
    }
  }

  @Test
  void theViewEndsWithTheTerrainOrTheRadius() {
    assertThat(
            Sight.of(Terrain.of(20_000, 1, (x, y) -> true))
                .fieldOfView(ORIGIN, Double.POSITIVE_INFINITY))
        .hasSize(20_000);
    Sight endless = Sight.ofOpaque((x, y) -> false);
    assertThat(endless.fieldOfView(ORIGIN, 2)).hasSize(13);
    assertThat(endless.withHexes().fieldOfView(ORIGIN, 2)).hasSize(19);
    assertThat(endless.fieldOfView(new Cell(Integer.MAX_VALUE, 0), 1)).hasSize(4);
    assertThat(Sight.ofOpaque((x, y) -> true).fieldOfView(ORIGIN, 1000)).hasSize(9);
    for (double radius : new double[] {-1, Double.NaN, 1001}) {
      assertThatThrownBy(() -> endless.fieldOfView(ORIGIN, radius))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageEndingWith("but got " + radius);
    }
  }

  @Test
  void namesATestThatThrows() {
    assertThatThrownBy(
            () -> Sight.ofOpaque((x, y) -> "..".charAt(x) == '#').sees(ORIGIN, new Cell(5, 0)))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"opaque\"", "2,0");
  }

  /** Rounds evenly spaced points of a line, nudged to one side, to the nearest cells. */
  private static boolean isClear(
      Terrain terrain, Cell from, Cell to, boolean hexes, Corners corners, double nudge) {
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    int steps = hexes ? Geometry.hexSteps(from, to) : Math.max(Math.abs(dx), Math.abs(dy));
    Movement shape = hexes ? Movement.HEX : Movement.KING;
    List<Cell> line =
        IntStream.rangeClosed(0, steps)
            .mapToObj(
                step ->
                    Geometry.cellAt(
                        from.x() + (double) dx * step / Math.max(1, steps) - nudge * dy,
                        from.y() + (double) dy * step / Math.max(1, steps) + nudge * dx,
                        shape))
            .toList();
    return IntStream.range(1, steps).allMatch(step -> terrain.isOpen(line.get(step)))
        && (hexes
            || IntStream.range(0, steps)
                .allMatch(step -> passes(terrain, line.get(step), line.get(step + 1), corners)));
  }

  private static boolean passes(Terrain terrain, Cell from, Cell to, Corners corners) {
    boolean one = terrain.isOpen(new Cell(from.x(), to.y()));
    boolean other = terrain.isOpen(new Cell(to.x(), from.y()));
    return !terrain.isOpen(from)
        || !terrain.isOpen(to)
        || corners == Corners.ANY
        || (corners == Corners.ONE_OPEN ? one || other : one && other);
  }
}
