package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.view.draw.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchGridTest {
  private final Marks game = new Marks(15, 15);
  private final Match<Grid<String>, Cell> match = Match.of(game);
  private final MatchGrid grid = MatchGrid.of(match, game.shown(), 0);
  private final List<Box> heard = new ArrayList<>();
  private final GridListener noting = (source, x, y, w, h) -> heard.add(new Box(x, y, w, h));

  @Test
  void oneMarkIsOneCellAndNoChangeIsNothing() {
    grid.addGridListener(noting);
    match.play(new Cell(3, 4));
    match.play(new Cell(3, 4));
    match.seekMove(1);
    assertThat(heard).containsExactly(new Box(3, 4, 1, 1));
    assertThat(grid.getGridElement(3, 4)).isEqualTo(Tile.of("X"));
    assertThat(List.of(grid.getGridWidth(), grid.getGridHeight())).containsExactly(15, 15);
  }

  @Test
  void neighboursAreJoinedIntoRectangles() {
    Stream.of("1,1", "2,1", "1,2", "2,2", "9,2").map(Cell::parse).forEach(match::play);
    grid.addGridListener(noting);
    match.restart();
    assertThat(heard).containsExactly(new Box(1, 1, 2, 2), new Box(9, 2, 1, 1));
  }

  @Test
  void aListenerMayLeaveAndBringAnotherWhileItIsCalled() {
    grid.addGridListener(
        new GridListener() {
          @Override
          public void gridChanged(GridProvider source, int x, int y, int w, int h) {
            source.removeGridListener(this);
            source.addGridListener(noting);
          }
        });
    Stream.of("0,0", "1,0", "2,0").map(Cell::parse).forEach(match::play);
    assertThat(heard).containsExactly(new Box(1, 0, 1, 1), new Box(2, 0, 1, 1));
  }

  @Test
  void aListenerThatThrowsIsReportedAndStopsNobody() {
    List<Throwable> reported = new ArrayList<>();
    match.onError(reported::add);
    AssertionError broken = new AssertionError("broken");
    grid.addGridListener(
        (source, x, y, w, h) -> {
          throw broken;
        });
    grid.addGridListener(noting);
    match.play(new Cell(0, 0));
    assertThat(heard).hasSize(1);
    assertThat(reported).singleElement().extracting(Throwable::getCause).isSameAs(broken);
  }

  @Test
  void closingStopsItAndAMissingPanelIsNamed() {
    grid.addGridListener(noting);
    grid.close();
    match.play(new Cell(0, 0));
    assertThat(heard).isEmpty();
    assertThatThrownBy(() -> MatchGrid.of(match, game.shown(), 1))
        .hasMessageContaining("from 0 to 0, but got 1");
  }

  @Property(seed = "3")
  void rectanglesCoverEachChangedCellOnceAndNoOther(@ForAll long seed) {
    Marks small = new Marks(4, 4);
    Match<Grid<String>, Cell> played = Match.of(small);
    List<Cell> covered = new ArrayList<>();
    MatchGrid.of(played, small.shown(), 0)
        .addGridListener(
            (source, x, y, w, h) ->
                Grid.filled(w, h, 0).cells().forEach(cell -> covered.add(cell.plus(x, y))));
    Dice dice = Chance.seeded(seed).dice();
    for (int step = 0; step < 40; step++) {
      Grid<String> before = played.state();
      covered.clear();
      switch (dice.below(12)) {
        case 0 -> played.undo();
        case 1 -> played.redo();
        case 2 -> played.seekMove(dice.below(played.history().size() + 1));
        default -> played.play(new Cell(dice.below(4), dice.below(4)));
      }
      assertThat(covered)
          .containsExactlyInAnyOrderElementsOf(
              before
                  .cells()
                  .filter(cell -> !before.get(cell).equals(played.state().get(cell)))
                  .toList());
    }
  }

  @Test
  void aTimerIsRightFromTheFirstScreenOn() {
    Drift game = new Drift(3);
    var timer =
        Presentation.builder(
                game,
                scene ->
                    Screen.of(Panel.of(1, 1, cell -> Tile.of(scene.time().toSeconds() + " s"))))
            .build();
    Match<Integer, Integer> match = Match.of(game);
    match.advance(2L * game.ticksPerSecond());
    MatchGrid grid = MatchGrid.of(match, timer, 0);
    assertThat(grid.getGridElement(0, 0).glyph()).isEqualTo("2 s");
    match.advance(game.ticksPerSecond());
    assertThat(grid.getGridElement(0, 0).glyph()).isEqualTo("3 s");
  }
}
