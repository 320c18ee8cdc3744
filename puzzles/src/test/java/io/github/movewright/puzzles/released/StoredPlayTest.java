package io.github.movewright.puzzles.released;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Tile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The progress and the games that release 1.1.0 kept for its players are all still there. */
class StoredPlayTest {
  private static final List<Playable> GALLERY = Catalogue.playables();
  private static final List<Playable> OWN = List.of(OwnGames.PLAIN, OwnGames.DRAWN, OwnGames.PACK);
  private static final Playable CAMPAIGN =
      GALLERY.stream().filter(game -> game.id().equals("river-campaign")).findAny().orElseThrow();

  @Test
  void everyLevelOfTheCampaignHasItsBest() throws IOException {
    for (Stored stored : List.of(Stored.file("river-campaign.progress"), Stored.page("level"))) {
      assertThat(bests(stored, CAMPAIGN))
          .startsWith(7, 11, 5, 7, 9, 13, 11, 5, 17, 19, 5, 9, 11, 11, 9, 17, 15, 9);
    }
  }

  @Test
  void aPackWithNoNotationHasItsBests() throws IOException {
    for (Stored stored : List.of(Stored.file("tall-stairs.progress"), Stored.page("tall-stairs"))) {
      assertThat(bests(stored, OwnGames.PACK)).containsExactly(3, 0, 5);
    }
  }

  @Test
  void aSavedLevelOpensAsThatLevel() throws IOException {
    Stored stored = new Stored();
    stored.write("x.replay", Stored.text("river-campaign-8.replay"));
    Controller controller = stored.start(List.of(CAMPAIGN));
    controller.press(Key.ENTER);
    controller.advance(0);

    controller.run(Command.OPEN);
    controller.press(Key.of('x'));
    controller.press(Key.ENTER);

    assertThat(controller.title()).contains("The greedy pig", "Level 8 ");
    assertThat(withoutOptions(stored.saved(controller)))
        .isEqualTo(savedAnew("river-campaign-8.replay"));
  }

  @Test
  void aSaveWithChanceHiddenFactsAndAScorePlaysOutAsItDid() throws IOException {
    OwnGames.Race race = new OwnGames.Race(3);
    Match<OwnGames.Track, Integer> match = MatchReader.of(race).parse(Stored.text("race.replay"));
    assertThat(match.status()).isEqualTo(Status.wonBy(2));
    assertThat(race.score(match.state(), 2)).isEqualTo(14);

    List<Integer> leads = new ArrayList<>();
    for (match.seekMove(0); match.redo(); ) {
      leads.add(match.state().lead());
    }
    assertThat(leads).containsExactly(0, -3, -3, -4, -4, -6, -6, -10, -10, -12, -11, -14);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sudoku", "level", "solution", "tetromino", "hunt", "two-people", "opened"})
  void aPagesGameHasEveryMoveAndItsTime(String name) throws Exception {
    Stored stored = Stored.page(name);

    assertThat(withoutOptions(stored.saved(stored.reload(GALLERY))))
        .isEqualTo(savedAnew("page-" + name + ".replay"));
  }

  @Test
  void aSudokuHasItsMarksAndItsPencilOn() throws Exception {
    Controller controller = Stored.page("sudoku").reload(GALLERY);
    assertThat(controller.title()).contains("6 by 6");
    assertThat(controller.address()).contains("seed=7");
    assertThat(marks(controller)).containsExactly("0,0: 2 3", "2,0: 2 5 6");

    controller.click(new Cursor(0, new Cell(0, 5)));
    controller.press(Key.of('1'));

    assertThat(marks(controller)).containsExactly("0,0: 2 3", "2,0: 2 5 6", "0,5: 1");
  }

  @Test
  void aLevelIsKnownAsThatLevel() throws Exception {
    assertThat(Stored.page("level").reload(GALLERY).title()).contains("Level 3 ", "best 5");
  }

  @Test
  void aSolutionThatWasShownStillEarnsNoBest() throws Exception {
    Controller controller = Stored.page("solution").reload(GALLERY);
    controller.run(Command.UNDO);
    controller.run(Command.REDO);

    assertThat(controller.title()).contains("Level 1 ", "crossings 7").doesNotContain("best");
  }

  @Test
  void twoPeopleStayTwoPeople() throws Exception {
    Stored stored = Stored.page("two-people");
    Controller controller = stored.reload(GALLERY);
    controller.run(Command.UNDO);

    assertThat(parse(stored.saved(controller)).position()).isEqualTo(2);
    controller.run(Command.REDO);
    for (int frame = 0; frame < 20; frame++) {
      controller.advance(250);
    }
    assertThat(parse(stored.saved(controller)).history().size()).isEqualTo(3);
  }

  @Test
  void aGameWithNoNotationHasEveryMoveAndTheOneThatWasUndone() throws Exception {
    Controller plain = Stored.page("plain-stairs").reload(OWN);
    assertThat(status(plain)).isEqualTo("9");
    assertThat(everyStatus(plain)).containsExactly("0", "2", "7", "9", "11");

    Controller drawn = Stored.page("drawn-stairs").reload(OWN);
    assertThat(status(drawn)).isEqualTo("Step 12");
    assertThat(everyStatus(drawn))
        .containsExactly("Step 0", "Step 5", "Step 7", "Step 12", "Step 17");
  }

  @Test
  void aLevelWithNoNotationHasEveryMove() throws Exception {
    Controller controller = Stored.page("tall-stairs").reload(OWN);

    assertThat(controller.title()).contains("Level 2 ", "moves 2");
    assertThat(everyStatus(controller)).containsExactly("0", "2", "4");
  }

  /** Returns the best that each level shows when it is played, or 0 if it shows none. */
  private static List<Integer> bests(Stored stored, Playable pack) {
    Controller controller = stored.start(List.of(pack));
    controller.click(new Cursor(0, new Cell(0, 0)));
    List<Integer> bests = new ArrayList<>();
    for (int level = 1; level <= pack.levelCount(); level++) {
      controller.advance(0);
      assertThat(controller.title()).contains("Level " + level + " ");
      String[] parts = controller.title().split("best ", -1);
      bests.add(parts.length == 1 ? 0 : Integer.parseInt(parts[1]));
      controller.run(Command.NEXT_LEVEL);
    }
    return bests;
  }

  private static List<String> marks(Controller controller) {
    Grid<Tile> tiles = controller.screen().panels().get(0).tiles();
    return tiles
        .cells()
        .filter(cell -> tiles.get(cell).label().contains("marked "))
        .map(cell -> cell + ": " + tiles.get(cell).label().replaceFirst(".*marked ", ""))
        .toList();
  }

  private static List<String> everyStatus(Controller controller) {
    while (controller.isEnabled(Command.UNDO)) {
      controller.run(Command.UNDO);
    }
    List<String> seen = new ArrayList<>(List.of(status(controller)));
    while (controller.isEnabled(Command.REDO)) {
      controller.run(Command.REDO);
      seen.add(status(controller));
    }
    return seen;
  }

  private static String status(Controller controller) {
    return controller.screen().status().get(0);
  }

  // The release saved no options, such as who plays.
  private static String withoutOptions(String save) throws IOException {
    Match<?, ?> match = parse(save);
    match.setOptions(Settings.empty());
    return match.toText();
  }

  // A later format may write the same match in other words.
  private static String savedAnew(String file) throws IOException {
    return parse(Stored.text(file)).toText();
  }

  private static Match<?, ?> parse(String save) throws IOException {
    return MatchReader.of(Catalogue.factories()).parse(save);
  }
}
