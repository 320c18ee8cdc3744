package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Forms as a front end with no widgets shows them. */
class FormScreenTest {
  private static final Playable WALK =
      Playable.of("walk", "Walk", any -> new Stairs(9).looks())
          .withOption("pace", "slow", "how fast", "slow", "even", "fast")
          .withOption("rain", false, "whether it rains")
          .withOption("name", "Ann", "who walks");

  private Driver player = new Driver(WALK);

  private void showOptions() {
    player.run(Command.NEW_GAME);
    player.answer("Options...");
  }

  private void press(Key... keys) {
    Stream.of(keys).forEach(player.controller::press);
  }

  private List<Tile> tiles() {
    Grid<Tile> tiles = player.controller.screen().panels().get(0).tiles();
    return tiles.cells().map(tiles::get).toList();
  }

  private List<String> rows() {
    return tiles().stream().map(Tile::label).toList();
  }

  private void clickRow(int row) {
    player.controller.click(new Cursor(0, new Cell(0, row)));
  }

  @Test
  void arrowsSpaceAndClicksGoRoundTheChoicesAndLettersLeaveThemAlone() {
    showOptions();
    press(Key.LEFT, Key.DELETE);
    assertThat(player.controller.type('x')).isFalse();
    assertThat(player.controller.screen().status()).containsExactly("how fast");
    press(Key.DOWN, Key.SPACE);
    assertThat(rows())
        .containsExactly("Pace  < fast >", "Rain  < yes >", "Name  [Ann]", "Start", "Cancel");
    clickRow(5);
    clickRow(0);
    press(Key.RIGHT);
    clickRow(1);
    assertThat(rows()).startsWith("Pace  < even >", "Rain  < no >");
    press(Key.DOWN, Key.DOWN, Key.SPACE);
    player.pass(10);
    assertThat(player.controller.address()).isEqualTo("#walk?pace=even");
  }

  @Test
  void deleteErasesOneCharacterAndTypingGoesOnFromThere() {
    showOptions();
    clickRow(2);
    press(Key.DELETE);
    assertThat(player.controller.type(0x1F600)).isTrue();
    press(Key.DELETE, Key.of('d'));
    assertThat(rows()).contains("Name  [And]");
    press(Key.DELETE, Key.DELETE, Key.DELETE, Key.DELETE);
    assertThat(rows()).contains("Name  []");
  }

  @Test
  void aLongValueShowsItsEnd() {
    showOptions();
    clickRow(2);
    ("a" + "b".repeat(46)).chars().forEach(player.controller::type);
    assertThat(rows()).contains("Name  [a" + "b".repeat(46) + "]");
    player.controller.type('c');
    assertThat(rows()).contains("Name  [..." + "b".repeat(46) + "c]");
  }

  @Test
  void spacesAroundATypedNameAreDropped() {
    player.run(Command.SAVE);
    " mine ".chars().forEach(player.controller::type);
    press(Key.ENTER);
    assertThat(player.message()).isEqualTo("Saved to mine");
  }

  @Test
  void aSummaryThatDoesNotFitIsCutAndGivenInFullUnderTheList() {
    String fits = "f".repeat(50);
    String longer = "g".repeat(51);
    player = new Driver(WALK.withSummary(fits), Stairs.offered().withSummary(longer));
    assertThat(rows()).containsExactly("Walk    " + fits, "Stairs  " + "g".repeat(47) + "...");
    assertThat(player.controller.screen().status()).doesNotContain(fits);
    press(Key.DOWN);
    assertThat(player.controller.screen().status()).contains(longer);
  }

  @Test
  void levelsShowTheirTitlesAndWhichAreSolvedOrUnderWay() {
    Playable pack =
        Playable.pack(
                "Flights",
                List.of(4, 6, 8),
                top -> new Stairs(top).looks().toBuilder().title("To " + top).build())
            .withPars(List.of(2, 3, 4));
    player = new Driver(pack);
    player.answer("1. To 4");
    player.type("22");
    player.run(Command.NEXT_LEVEL);
    player.pass(10);
    player.type("2");
    player.run(Command.LEVELS);
    assertThat(rows())
        .containsExactly(
            "1. To 4  par 2, best 2",
            "2. To 6  (under way) par 3",
            "3. To 8  par 4",
            "Back to the game");
    assertThat(tiles())
        .extracting(Tile::colour)
        .containsExactly(Colour.GREEN, Colour.YELLOW, Tile.of(" ").colour(), Colour.CYAN);
  }
}
