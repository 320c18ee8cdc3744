package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.view.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** One match takes the place of another, or fails to. */
class SwitchingTest {
  private final CrampedStorage storage = new CrampedStorage();
  private final Playable stairs = Stairs.offered();

  @Test
  void aMoveThatIsNotKeptYetCountsWhenItsGameIsOpenedAgain() {
    Driver player = Driver.at("#stairs?seed=1&top=4", storage, stairs);
    player.type("2");
    player.controller.follow(player.controller.address());
    player.pass(10);
    assertThat(player.status()).contains("2 of 4");
    assertThat(player.message()).isEmpty();
    player.type("2");
    player.controller.open(stairs);
    player.pass(10);
    assertThat(player.status()).contains("0 of 9");
    assertThat(player.message()).isEmpty();
  }

  @Test
  void anAddressWithASecretSeedLeadsToThatSeedWhateverAnotherWindowPlays() {
    Playable run = Playable.of("run", "Run", all -> new Runner().looks().build()).withSeed();
    Driver one = Driver.at("#run?seed=5", storage, run);
    one.controller.press(Key.RIGHT);
    one.controller.keep();
    Driver.at("#run?seed=6", storage, run);
    one.controller.follow("#run?seed=5");
    one.pass(10);
    assertThat(one.controller.play().orElseThrow().settings().number("seed")).isEqualTo(5);
    assertThat(one.status()).contains("at 10");
  }

  @Test
  void aMatchThatAFrontEndHasMadeItselfIsKeptWithItsOptions() {
    Stairs game = new Stairs(30);
    Settings chosen = Settings.empty().with("top", 30).with("seed", 4);
    Driver player = new Driver(storage, stairs);
    player.controller.start(new Play<>(stairs, chosen, game.looks(), Match.of(game)));
    player.pass(10);
    assertThat(new Driver(storage, stairs).controller.address()).isEqualTo("#stairs?seed=4&top=30");
  }

  @Test
  void aMatchThatComesBackTellsOfEachMoveOnceAndNoneAfterClosing() {
    List<Object> states = new ArrayList<>();
    Driver player =
        new Driver(storage, all -> all.onUpdate(each -> states.add(each.state())), stairs);
    List<Long> counts = new ArrayList<>();
    for (Command command : List.of(Command.RESTART, Command.UNDO)) {
      counts.add(player.controller.changes());
      player.run(command);
    }
    counts.add(player.controller.changes());
    player.type("2");
    counts.add(player.controller.changes());
    player.controller.close();
    player.match().undo();
    assertThat(states).containsExactly(2);
    assertThat(counts).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aNewGameAgainstTheClockSaysThatItWaits() {
    Driver player = new Driver(new Runner().looks().build());
    player.controller.press(Key.RIGHT);
    player.run(Command.RESTART);
    assertThat(player.message())
        .isEqualTo("Ready. Your first move starts the clock. Undo brings back the game before.");
  }

  @Test
  void aGameThatIsStillBeingMadeGivesWayToTheNextWish() {
    Driver player = new Driver(stairs);
    player.run(Command.NEW_GAME);
    player.controller.answer(player.item("Long"), Map.of());
    player.answer("Cancel");
    assertThat(player.status()).contains("0 of 9");

    player.controller.start(stairs, Settings.empty());
    player.run(Command.HELP);
    assertThat(player.questions).singleElement().matches(task -> ((Future<?>) task).isCancelled());
    player.pass(10);
    assertThat(player.status()).contains("0 of 9");
  }

  @Test
  void anAnswerToAnEarlierFormDoesNothing() {
    Driver player = new Driver(stairs);
    player.run(Command.NEW_GAME);
    Form.Item stale = player.item("Long");
    player.run(Command.HELP);
    player.controller.answer(stale, Map.of());
    assertThat(player.form().kind()).isEqualTo(Form.Kind.HELP);
    assertThat(player.errors).isEmpty();
  }

  @Test
  void aGameThatCannotBeMadeIsLoggedAndTheGalleryStays() {
    Playable broken =
        Playable.of(
            "broken",
            "Broken",
            any -> {
              throw new IllegalStateException("no boards today");
            });
    Driver player = new Driver(broken, stairs);
    player.answer("Broken");
    assertThat(player.form().error()).contains("no boards today");
    player.controller.open(broken);
    player.pass(10);
    assertThat(player.message()).startsWith("Error: ").contains("no boards today");
    assertThat(player.form().kind()).isEqualTo(Form.Kind.GALLERY);
    assertThat(player.errors).hasSize(2);
  }

  @Test
  void theMatchOfRelease1GoesOnlyOnceItIsKeptAnew() {
    TextFields text = new TextFields().add("stairs");
    text.addSettings(Settings.empty().with("seed", 1)).addSettings(new Stairs(12).settings());
    // A hash, two moves with their times, the end, the place in play, three flags and a choice.
    List.of("hash", 2, 0, "+2", 900, "+5", 900, 1, 900, false, false, false, 1, "mark", 1)
        .forEach(text::add);
    storage.texts.put("play", text.toString());
    storage.locked = true;
    assertThat(new Driver(storage, stairs).status()).contains("2 of 12", "mark 1");
    assertThat(storage.texts).containsKey("play");
    storage.locked = false;
    new Driver(storage, stairs);
    assertThat(storage.texts).doesNotContainKey("play");
    Driver later = new Driver(storage, stairs);
    later.run(Command.REDO);
    assertThat(later.status()).contains("7 of 12");
  }

  @Test
  void aSwitchForMotionThatCannotBeStoredStillActsAndSaysSo() {
    Driver player = new Driver(storage, stairs);
    storage.locked = true;
    player.run(Command.MOTION);
    assertThat(player.display().motion()).isFalse();
    assertThat(player.message()).isEqualTo("That will not be remembered: it is locked");
  }
}
