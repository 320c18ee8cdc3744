package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The ways between the forms, and saving and opening by name. */
class MenusTest {
  private final CrampedStorage storage = new CrampedStorage();
  private final Playable stairs = Stairs.offered();

  private Driver at(String address) {
    return Driver.at(address, storage, stairs, Stairs.pack(4, 7, 9));
  }

  private static List<String> buttons(Driver player) {
    return player.form().buttons().stream().map(Form.Item::label).toList();
  }

  /** Returns the state that a game's card shows, whose screen has two lesser panels too. */
  private int previewed(Game<Integer, Integer> game) {
    Presentation<?, ?> looks =
        Presentation.builder(
                game,
                scene ->
                    Screen.of(
                        Panel.of(3, 1, cell -> Tile.of("0")),
                        Panel.of(2, 2, cell -> Tile.empty()),
                        Panel.of(2, 2, cell -> Tile.of("x")).withTitle("" + scene.state())))
            .build();
    Form.Item card = new Driver(Playable.of(looks), Stairs.pack(4)).form().items().get(0);
    return Integer.parseInt(card.preview().orElseThrow().get().panels().get(0).title());
  }

  @Test
  void aCardShowsTheBoardOfAPuzzleAtItsStartAndOfAnotherGameALittleWayIn() {
    assertThat(previewed(new Stairs(99))).isZero();
    assertThat(previewed(new Runner())).isBetween(9 * 2, 9 * 10);
  }

  @Test
  void theGalleryIsReachedFromNewGameFromTheLevelsAndByAnEmptyAddress() {
    Driver player = at("#stairs");
    player.run(Command.NEW_GAME);
    assertThat(buttons(player)).containsExactly("Options...", "Other games", "Cancel");
    player.answer("Other games");
    player.point(Pointer.Kind.DOWN, "0,1");
    assertThat(buttons(player)).containsExactly("Other games", "Back to the game");
    player.controller.follow("#");
    assertThat(player.form().kind()).isEqualTo(Form.Kind.GALLERY);

    Driver alone = new Driver(Playable.of("a", "A", any -> new Stairs(9).looks()).withSeed());
    alone.run(Command.NEW_GAME);
    assertThat(buttons(alone)).containsExactly("Cancel");
    alone.controller.follow("#");
    assertThat(alone.controller.form()).isEmpty();
  }

  @Test
  void theLevelsOfferTheOneInPlayOrElseTheFirstUnsolvedAndEndWithTheLast() {
    at("#flights?level=1").type("22");
    Driver player = at("");
    assertThat(player.controller.title()).isEqualTo("Games");
    player.run(Command.RESTART);
    assertThat(player.message()).isEqualTo("Choose a game first.");
    player.answer("Flights");
    assertThat(player.form().byDefault().label()).isEqualTo("Level 2");
    player.answer("Level 3");
    player.run(Command.NEXT_LEVEL);
    assertThat(player.message()).isEqualTo("This is the last level.");
    assertThat(player.display().toolbar()).contains(Command.LEVELS);
    player.type("2");
    player.run(Command.LEVELS);
    assertThat(player.form().byDefault())
        .matches(Form.Item::underWay)
        .isSameAs(player.item("Level 3"));
  }

  @Test
  void theHelpNamesTheKeyOfEachCommandThatIsOffered() {
    Driver player = at("#stairs");
    assertThat(player.controller.gameKeys()).containsEntry(Key.of('5'), "leap");
    player.run(Command.HELP);
    assertThat(player.form().keys().get("Every game"))
        .containsEntry("Ctrl+Z", "take back a move")
        .doesNotContainKey(Command.LEVELS.shortcut());
    assertThat(Command.withControl('Z')).contains(Command.UNDO);
  }

  @Test
  void aSaveThatIsWatchedOrOpenedIsOfferedItsNameAndIsSavedWherePlayStood()
      throws FileFormatException {
    Driver player = at("#stairs");
    player.type("22");
    String saved = player.match().toText();
    player.controller.watch(Play.read(List.of(stairs), saved, reader -> reader), "seen");
    assertThat(player.display().selected()).contains(Command.REPLAY);
    assertThat(player.message()).isEmpty();
    player.run(Command.SAVE);
    player.answer("Save");
    assertThat(player.message()).isEqualTo("Saved to seen");

    Driver later = at("");
    later.run(Command.OPEN);
    later.answer("Open", "name", "seen");
    assertThat(later.status()).contains("4 of 9");
    later.run(Command.SAVE);
    later.answer("Save");
    assertThat(later.message()).isEqualTo("Saved to seen");
  }

  @Test
  void aSaveOrAnOpenThatFailsSaysWhy() {
    Driver player = at("#stairs");
    player.run(Command.OPEN);
    player.answer("Open", "name", "lost");
    assertThat(player.message()).isEqualTo("Not opened: nothing is saved as lost");
    storage.texts.put("stairs.replay", "precious");
    storage.locked = true;
    player.run(Command.SAVE);
    player.answer("Save");
    player.answer("Choose another name");
    player.answer("Save", "name", "other");
    assertThat(player.message()).isEqualTo("Not saved: it is locked");
    assertThat(ErrorText.of(new UncheckedIOException(new NoSuchFileException("saves"))))
        .isEqualTo("no such file or folder: saves");
  }

  @Test
  void aPackTakesNoOptionsOrPresets() {
    assertThatIllegalStateException().isThrownBy(() -> Stairs.pack(4).withSeed());
    assertThatIllegalStateException()
        .isThrownBy(() -> Stairs.pack(4).withPreset("First", Settings.empty()));
  }
}
