package io.github.movewright.pencil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SignsTest {
  private static final Genre<Integer> FUTOSHIKI =
      Genre.builder("futoshiki", "Futoshiki", SignsTest::latinSquare)
          .signs((a, b) -> a < b ? "<" : ">")
          .preset(4, Hardness.EASY)
          .build();

  private static LogicPuzzle.Builder<Cell, Integer> latinSquare(Sheet sheet) {
    LogicPuzzle.Builder<Cell, Integer> rules =
        LogicPuzzle.builder(sheet.cells(), IntStream.rangeClosed(1, sheet.size()).boxed().toList());
    sheet.lines().forEach((name, line) -> rules.different(name + " has no repeat", line));
    return rules;
  }

  private static Sheet threeByThree(String signs) {
    return Sheet.from(Settings.empty().with("board", "...\n...\n...").with("signs", signs));
  }

  @Test
  void aSignIsARuleAboutTheLeftOrUpperCellAndItsNeighbour() {
    // The top row rises, and the first column goes 1, 3, 2.
    LogicPuzzle<Cell, Integer> puzzle = FUTOSHIKI.puzzle(threeByThree("1,0=<;3,0=<;0,3=>"));
    Map<Cell, Integer> solution = puzzle.solve().orElseThrow();

    assertThat(puzzle.isUnique().orElseThrow()).isTrue();
    assertThat(puzzle.spots().stream().map(solution::get))
        .containsExactly(1, 2, 3, 3, 1, 2, 2, 3, 1);
  }

  @Test
  void aGeneratedSheetKeepsItsLevelAndIsSavedWithItsSigns() {
    Sheet sheet = FUTOSHIKI.random(4, Hardness.EASY, 1).orElseThrow();

    assertThat(sheet.signs().size()).isBetween(1, 23);
    assertThat(FUTOSHIKI.puzzle(sheet).grade().orElseThrow().level()).isEqualTo(Hardness.EASY);
    assertThat(Sheet.from(sheet.settings())).isEqualTo(sheet);
  }

  @Test
  void theSignsAreShownHoweverTheGameComesOnScreen() {
    Sheet sheet = threeByThree("1,0=<;0,1=>");
    for (Presentation<Map<Cell, Integer>, ?> shown :
        List.of(FUTOSHIKI.presentation(sheet), FUTOSHIKI.game(sheet).presentation())) {
      Grid<Tile> tiles = shown.screen(shown.scene(Map.of())).panels().get(0).tiles();

      assertThat(tiles.get(0, 0).signs())
          .isEqualTo(Map.of(Direction.RIGHT, "<", Direction.DOWN, ">"));
      assertThat(tiles.get(0, 0).label()).endsWith("here < right, here > below");
      assertThat(tiles.get(1, 0).label()).endsWith("left < here");
      assertThat(tiles.get(0, 1).label()).endsWith("above > here");
    }
  }

  @Test
  void anEntryKeepsItsStandInBesideAClue() {
    Cell only = new Cell(0, 0);
    LogicPuzzle<Cell, Boolean> puzzle =
        LogicPuzzle.builder(List.of(only), List.of(false, true))
            .exactly("it is shaded", 1, true, List.of(only))
            .asClue(only, "1")
            .build();
    Presentation<Map<Cell, Boolean>, ?> shown = LogicGame.of("one", puzzle).presentation();
    Tile tile = shown.screen(shown.scene(Map.of(only, true))).panels().get(0).tiles().get(only);

    assertThat(tile.ascii()).isEqualTo("1:#");
  }

  @Test
  void aSignThatIsNotBetweenTwoCellsIsRefused() {
    for (String place : List.of("0,0", "1,1", "5,0", "-1,0")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> threeByThree(place + "=<"))
          .withMessageStartingWith("the sign at " + place);
    }
  }
}
