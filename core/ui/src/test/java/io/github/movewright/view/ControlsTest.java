package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControlsTest {
  private final Marks game = new Marks(5, 5);

  @Test
  void theCursorReachesAPanelsEdgeBeforeItLeavesAndStopsAtTheScreens() {
    Panel panel = Panel.of(2, 1, cell -> Tile.empty());
    Presentation<Grid<String>, Cell> shown =
        Presentation.builder(game, scene -> Screen.of(panel, panel)).cursor().build();
    Scene<Grid<String>> scene = shown.scene(game.start()).withCursor(new Cursor(1, new Cell(1, 0)));
    List<String> places = new ArrayList<>();
    for (int press = 0; press < 4; press++) {
      scene = scene.with(shown.press(scene, Key.LEFT));
      places.add(scene.panel() + ":" + scene.cell().x());
    }

    assertThat(places).containsExactly("1:0", "0:1", "0:0", "0:0");
    assertThat(shown.click(scene).move()).isEmpty();
  }

  @Test
  void aKeyActsWhereTheCursorIsShownAfterItsPanelHasShrunk() {
    Presentation<Grid<String>, Cell> shown = game.shown();
    Scene<Grid<String>> scene = shown.scene(game.start()).withCursor(new Cursor(0, new Cell(9, 1)));

    assertThat(shown.press(scene, Key.ENTER).move()).contains(new Cell(4, 1));
  }

  @Test
  void againstTheComputerAScreenWithNoStatusSaysWhoseTurnItIs() {
    Screen bare = Screen.of(Panel.of(1, 1, cell -> Tile.empty()));

    assertThat(firstStatus(bare, 2)).containsExactly("Your move");
    assertThat(firstStatus(bare, 1)).containsExactly("Computer to move");
    assertThat(firstStatus(bare.withStatus("Bid"), 2)).containsExactly("Bid");
  }

  private List<String> firstStatus(Screen screen, int computer) {
    var shown = Presentation.builder(game, scene -> screen).computer(computer).build();
    return shown.screen(shown.scene(game.start())).status();
  }

  @Test
  void aReplayShowsNoCursor() {
    Presentation<Grid<String>, Cell> shown = game.shown();
    Scene<Grid<String>> scene = shown.scene(game.start());

    assertThat(shown.screen(scene).cursor()).isPresent();
    assertThat(shown.screen(scene.withReplay(true)).cursor()).isEmpty();
  }

  @Test
  void aLongMenuOffersEachMoveOnceInColumnsOfTen() {
    Presentation<Grid<String>, Cell> shown = Presentation.of(game);
    Scene<Grid<String>> scene = shown.scene(game.start());
    Screen screen = shown.screen(scene);
    Grid<Tile> menu = screen.panels().get(0).tiles();

    assertThat(List.of(menu.width(), menu.height())).containsExactly(3, 10);
    assertThat(
            menu.cells()
                .flatMap(
                    cell -> shown.click(scene.withCursor(new Cursor(0, cell))).move().stream()))
        .containsExactlyInAnyOrderElementsOf(game.moves(game.start()));
    assertThat(screen.status()).endsWith("Player 1 to move");
  }

  @Test
  void threeKeysInARowAreARangeAndOnlyNamedKeysRepeat() {
    PresentationBuilder<Integer, Integer> builder = new Drift(5).looks().repeating(Key.of('1'));
    List<Key> keys = "123AB".chars().mapToObj(typed -> Key.of((char) typed)).toList();
    keys.forEach(key -> builder.key(key, "jump", scene -> Action.play(2)));
    Presentation<Integer, Integer> shown = builder.build();

    assertThat(shown.keys())
        .isEqualTo(keys)
        .filteredOn(shown::repeats)
        .containsExactly(Key.of('1'));
    assertThat(shown.keyHelp()).containsOnlyKeys("1-3, A, B");
    assertThat(shown.replaysAtEnd()).isFalse();
  }

  @Test
  void aGridThatJoinsAMatchLateShowsWhatWasPlayed() {
    Match<Grid<String>, Cell> match = Match.of(game);
    match.play(new Cell(1, 2));

    try (MatchGrid grid = MatchGrid.of(match, game.shown(), 0)) {
      assertThat(grid.getGridElement(1, 2)).isEqualTo(Tile.of("X"));
    }
  }

  @Test
  void aTrailMayLeadDownwards() {
    Presentation<Integer, Integer> shown =
        new Drift(9).looks().trails(at -> Map.of(new Cell(0, at), Tile.of("" + at))).build();
    Scene<Integer> scene = shown.after(shown.after(shown.scene(0), Step.to(1)), Step.to(7));

    assertThat(Stream.of(0, 1, 2, 7).map(y -> scene.trail(new Cell(0, y)).glyph()))
        .containsExactly("0", "1", "", "7");
  }
}
