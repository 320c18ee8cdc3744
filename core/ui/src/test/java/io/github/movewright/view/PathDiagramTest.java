package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.OffsetRows;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Route;
import io.github.movewright.path.Sight;
import io.github.movewright.path.Terrain;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PathDiagramTest {
  private static final Cell ORIGIN = new Cell(0, 0);
  private static final Terrain YARD =
      Terrain.parse(".#..\n....").withCost(new Cell(2, 0), 12).withCost(new Cell(3, 0), 0.5);
  private static final Pathfinder PATHS = Pathfinder.of(YARD, Movement.FOUR_WAY);

  @Test
  void writesARouteOverWallsAndCosts() {
    assertThat(PathDiagram.of(PATHS, PATHS.shortest(ORIGIN, new Cell(2, 1)).orElseThrow()))
        .hasToString("S#~,\n**G.");
  }

  @Test
  void writesDistancesInColumns() {
    assertThat(PathDiagram.of(PATHS, PATHS.reachable(ORIGIN, 5).orElseThrow()))
        .hasToString("  0   #   ~ 4.5\n  1   2   3   4");
    Pathfinder dear = PATHS.withTerrain(Terrain.ofCosts(2, 1, (x, y) -> 3e20));
    assertThat(PathDiagram.of(dear, dear.distances(List.of(ORIGIN)).orElseThrow()))
        .hasToString("   0 3e20");
  }

  @Test
  void smallDistancesAreNotWrittenAsZero() {
    double[] costs = {1, 2e-9, 0.004, 0.25, 10};
    Pathfinder cheap = PATHS.withTerrain(Terrain.ofCosts(5, 1, (x, y) -> costs[x]));

    assertThat(PathDiagram.of(cheap, cheap.distances(List.of(ORIGIN)).orElseThrow()))
        .hasToString("    0  2e-9 0.004  0.25  10.3");
  }

  @Test
  void aRoomOfHexagonsKeepsItsSideWalls() {
    OffsetRows rows = OffsetRows.evenShifted(Terrain.parse("####\n#..#\n#..#\n####"));
    Pathfinder paths = Pathfinder.of(rows.axialTerrain(), Movement.HEX);
    Route route =
        paths.shortest(rows.toAxial(new Cell(1, 1)), rows.toAxial(new Cell(2, 1))).orElseThrow();

    assertThat(PathDiagram.of(paths, route)).hasToString(" # # # #\n# S G #\n # . . #\n# # # #");
  }

  @Test
  void hidesWhatIsNotInView() {
    assertThat(
            PathDiagram.ofFieldOfView(PATHS, Sight.of(YARD).fieldOfView(ORIGIN, 2))
                .withRoute(List.of(ORIGIN)))
        .hasToString("S#\n..");
  }

  @Test
  void drawsOffsetRowsAsTheyWereGivenAndAsHexagons() {
    OffsetRows rows = OffsetRows.oddShifted(Terrain.parse("...\n.#.\n..."));
    Pathfinder paths = Pathfinder.of(rows.axialTerrain(), Movement.HEX);
    PathDiagram picture =
        PathDiagram.of(paths, paths.reachable(rows.toAxial(ORIGIN), 2).orElseThrow());

    assertThat(picture.toText()).isEqualTo("0 1 2\n 1 # .\n2 2 .");
    assertThat(picture.toSvg()).contains(">2</text>", "M78 60L104 45L130 60L130 90L104 105L78 90Z");
  }

  @Test
  void aLargeMapIsCutDownAndDrawnInFewShapes() {
    Pathfinder paths = Pathfinder.of(Terrain.of(300, 300, (x, y) -> true), Movement.KING);
    String svg =
        PathDiagram.of(paths, paths.reachable(new Cell(100, 20), 50).orElseThrow()).toSvg();

    assertThat(svg).contains("columns 47 to 153, rows 0 to 73");
    assertThat(Pattern.compile("<path").matcher(svg).results().count()).isBetween(5L, 15L);
  }

  @Test
  void aShadeRunsOnBeneathWallsButNotOverCellsOutOfReach() {
    Pathfinder paths = Pathfinder.of(Terrain.parse(".#.#.#."), Movement.FOUR_WAY);
    List<Cell> sources = List.of(ORIGIN, new Cell(2, 0), new Cell(6, 0));

    assertThat(PathDiagram.of(paths, paths.distances(sources).orElseThrow()).toSvg())
        .contains("d=\"M0 0L156 0L156 52L0 52ZM312 0L364 0L364 52L312 52Z\"");
  }

  @Test
  void hexagonsTooSmallToSeeAreJoinedIntoRows() {
    Pathfinder paths = Pathfinder.of(Terrain.of(300, 10, (x, y) -> true), Movement.HEX);

    assertThat(PathDiagram.of(paths, paths.distances(List.of(ORIGIN)).orElseThrow()).toSvg())
        .hasSizeLessThan(10_000);
  }

  @Test
  void refusesACellOutside() {
    assertThatThrownBy(() -> PathDiagram.ofFieldOfView(PATHS, Set.of(new Cell(4, 0))).toText())
        .isInstanceOf(IndexOutOfBoundsException.class)
        .hasMessageContainingAll("4,0", "4 by 2");
  }
}
