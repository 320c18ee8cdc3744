package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How soon play reaches the storage, should the program stop without closing, and Exit. */
class WhenKeptTest {
  private final CrampedStorage storage = new CrampedStorage();

  /** Returns what a player would find if the program were to crash now. */
  private Driver afterACrash(Playable game) {
    CrampedStorage copy = new CrampedStorage();
    copy.texts.putAll(storage.texts);
    return new Driver(copy, game);
  }

  private static void passFrames(Driver player, int quarterSeconds) {
    IntStream.range(0, quarterSeconds).forEach(frame -> player.controller.advance(250));
  }

  /** Returns looks that throw after a step of 2. */
  private static Presentation<Integer, Integer> fragile() {
    return Presentation.builder(
            new Stairs(20), scene -> Display.BLANK.withStatus("" + 6 / (2 - scene.state())))
        .key(Key.of('2'), "step", scene -> Action.play(2))
        .build();
  }

  private static Controller withNoStorage() {
    return Controller.builder(Playable.of(new Stairs(4).looks())).with(Command.EXIT).build();
  }

  private static boolean exitsAtOnce(Controller controller) {
    controller.run(Command.EXIT);
    return controller.hasExited();
  }

  @Test
  void savingOnTheWayOutDoesNotLeaveAnEarlierGameUnmentioned() {
    Controller forgetful = Controller.builder(Stairs.offered()).with(Command.EXIT).build();
    forgetful.press(Key.of('2'));
    forgetful.run(Command.RESTART);
    forgetful.advance(10);
    forgetful.press(Key.of('5'));
    forgetful.run(Command.EXIT);
    List.of(Key.DOWN, Key.ENTER, Key.ENTER).forEach(forgetful::press);

    assertThat(forgetful.hasExited()).isFalse();
    assertThat(forgetful.form().orElseThrow().toString())
        .contains("An earlier game is not saved.", "Exit without saving")
        .doesNotContain("Save and exit");
  }

  @Test
  void theTimeAloneIsKeptEveryFiveSeconds() {
    Playable game = Playable.of(new Stairs(9).looks());
    Driver player = new Driver(storage, game);
    passFrames(player, 19);
    assertThat(afterACrash(game).status()).contains("0 s");
    passFrames(player, 1);
    assertThat(afterACrash(game).status()).contains("5 s");
  }

  @Test
  void aGameAgainstTheClockIsKeptEveryFiveSecondsAndAtItsEnd() {
    Playable game = Playable.of(new Runner().looks().build());
    Driver player = new Driver(storage, game);
    player.controller.press(Key.RIGHT);
    passFrames(player, 19);
    assertThat(afterACrash(game).status()).contains("at 0");
    passFrames(player, 1);
    assertThat(afterACrash(game).status()).contains("at 60");
    passFrames(player, 16);
    assertThat(afterACrash(game).status()).contains("at 100");
  }

  @Test
  void aLongMatchIsKeptAMomentAfterItsMove() {
    Playable game = Playable.of(new Stairs(999).looks());
    Driver player = new Driver(storage, game);
    player.type("2".repeat(140));
    player.controller.advance(9);
    assertThat(afterACrash(game).match().position()).isZero();
    player.controller.advance(1);
    assertThat(afterACrash(game).match().position()).isEqualTo(140);
  }

  @Test
  void aFrontEndIsToldOfEachKeptChangeButNotOfTheTime() {
    List<Object> told = new ArrayList<>();
    Driver player =
        new Driver(
            storage, all -> all.onKeep(play -> told.add(play.match().state())), Stairs.offered());
    player.type("2");
    passFrames(player, 30);
    player.run(Command.RESTART);
    assertThat(told).containsExactly(0, 2, 0);
  }

  @Test
  void aMatchThatItsLooksCannotShowIsKeptBehindTheNextForMendedLooks() {
    Playable game = Playable.of(fragile());
    Controller controller = Controller.builder(game).storage(storage).onError(fault -> {}).build();
    controller.press(Key.of('2'));
    controller.advance(10);
    assertThat(afterACrash(game).message()).isEmpty();
    controller.start(game, Settings.empty());
    Driver later = afterACrash(Playable.of(new Stairs(20).looks()));
    later.run(Command.UNDO);
    assertThat(later.status()).contains("2 of 20");
  }

  @Test
  void withNoStorageExitAsksOnlyAboutAnUnsavedGameThatIsUnderWay() {
    assertThat(exitsAtOnce(withNoStorage())).isTrue();
    Controller finished = withNoStorage();
    finished.press(Key.of('2'));
    finished.press(Key.of('2'));
    assertThat(exitsAtOnce(finished)).isTrue();

    Controller restarted = withNoStorage();
    restarted.press(Key.of('2'));
    restarted.run(Command.RESTART);
    assertThat(exitsAtOnce(restarted)).isFalse();
    restarted.run(Command.UNDO);
    restarted.run(Command.SAVE);
    restarted.answer(restarted.form().orElseThrow().byDefault(), Map.of());
    assertThat(exitsAtOnce(restarted)).isTrue();
  }

  @Test
  void exitAsksAboutAGameThatWasLeftLongAgoAndIsKeptNowhere() {
    storage.locked = true;
    Controller locked = new Driver(storage, Stairs.offered()).controller;
    for (Controller controller : List.of(locked, withNoStorage())) {
      controller.press(Key.of('2'));
      for (int game = 0; game < 10; game++) {
        controller.run(Command.RESTART);
      }
      assertThat(exitsAtOnce(controller)).isFalse();
    }
  }

  @Test
  void aMatchThatItsLooksCannotShowIsKeptWhenAnotherIsTakenUpAgain() {
    Playable game = Playable.of(fragile());
    Playable pack = Stairs.pack(7);
    Driver.at("#flights?level=1", storage, pack);
    Controller controller =
        Controller.builder(game, pack).storage(storage).startAt("#stairs").build();
    controller.press(Key.of('2'));
    controller.follow("#flights?level=1");
    assertThat(afterACrash(Playable.of(new Stairs(20).looks())).status()).contains("2 of 20");
  }
}
