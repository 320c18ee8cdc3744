package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The order in which Undo leads through the kept matches of one game. */
class EarlierGamesTest {
  private final CrampedStorage storage = new CrampedStorage();
  private final Playable stairs = Stairs.offered();

  private Driver at(String address) {
    return Driver.at(address, storage, stairs, Stairs.pack(4, 7, 90));
  }

  private void start(Driver player, int top) {
    player.controller.start(stairs, Settings.empty().with("top", top));
    player.pass(10);
  }

  private static void play(Driver player, String keys) {
    player.type(keys);
    player.pass(10);
  }

  /** Returns where a player stands, and then where each Undo leads after a reload. */
  private List<String> wayBack() {
    Driver later = at("#stairs");
    List<String> seen = new ArrayList<>(List.of(later.status().get(0)));
    while (later.controller.isEnabled(Command.UNDO) && seen.size() < 20) {
      later.run(Command.UNDO);
      seen.add(later.status().get(0));
    }
    return seen;
  }

  @Test
  void undoLeadsFromANewGameToTheOneThatWasInPlay() {
    Driver player = at("#stairs?top=20");
    start(player, 30);
    player.run(Command.UNDO);
    start(player, 40);
    assertThat(wayBack()).containsExactly("0 of 40", "0 of 20", "0 of 30");
  }

  @Test
  void undoIsOfferedInWordsOnlyIfTheGameBeforeWasUnderWay() {
    Driver player = at("#stairs?top=20");
    start(player, 30);
    assertThat(player.message()).isEmpty();
    play(player, "2");
    start(player, 40);
    assertThat(player.message()).isEqualTo("Undo brings back the game before.");
    player.run(Command.UNDO);
    assertThat(player.message()).startsWith("This is the game before.");
    player.run(Command.REDO);
    assertThat(player.message()).isEmpty();
  }

  @Test
  void aGameThatWasJustLeftIsNotPlayedAgainToBeOpened() {
    Driver player = at("#stairs?top=20");
    Object first = player.match();
    start(player, 30);
    player.run(Command.UNDO);
    assertThat(player.match()).isSameAs(first);
  }

  @Test
  void aNewGameInAnIdleWindowLeadsBackToWhatAnotherHasMadeOfItsMatch() {
    Driver idle = at("#stairs?top=20");
    Driver busy = at("#stairs");
    play(busy, "5");
    start(busy, 30);
    start(idle, 40);
    assertThat(wayBack()).containsExactly("0 of 40", "5 of 20", "0 of 20", "0 of 30");
  }

  @Test
  void aMoveInAnIdleWindowLeadsBackToWhatAnotherHasMadeOfItsMatch() {
    Driver idle = at("#stairs?top=20");
    Driver busy = at("#stairs");
    play(busy, "5");
    start(busy, 30);
    play(idle, "2");
    idle.run(Command.UNDO, Command.UNDO);
    assertThat(idle.status()).contains("5 of 20");
  }

  @Test
  void aNewGameComesAfterThoseOfAWindowThatWasOpenedLater() {
    Driver early = at("#flights?level=3");
    Driver late = at("#stairs?top=20");
    start(late, 30);
    start(late, 40);
    start(early, 50);
    assertThat(wayBack()).containsExactly("0 of 50", "0 of 40", "0 of 30", "0 of 20");
  }

  @Test
  void aMatchThatACrashHasLeftUnderTwoNamesIsOneMatch() {
    Driver player = at("#stairs?top=20");
    start(player, 30);
    Map<String, String> before = Map.copyOf(storage.texts);
    player.run(Command.UNDO);
    start(player, 40);
    storage.texts.putAll(before);
    assertThat(wayBack()).containsExactly("0 of 40", "0 of 20", "0 of 30");
  }

  @Test
  void undoPassesOverADamagedMatchAndItsAddressStartsAfresh() {
    Driver player = at("#stairs?top=20");
    start(player, 30);
    play(player, "5");
    String address = player.controller.address();
    start(player, 40);
    storage.texts.replaceAll((name, text) -> text.replace("+5", "+77"));
    Driver later = at("#stairs");
    later.run(Command.UNDO);
    assertThat(later.message()).startsWith("That game cannot be opened: ").contains("too high");
    later.run(Command.UNDO);
    assertThat(later.status()).contains("0 of 20");
    Driver linked = at(address);
    assertThat(linked.message()).startsWith("The last game cannot be opened: ");
    assertThat(linked.status()).contains("0 of 30");
  }

  @Test
  void onlyALevelWithPlayInItIsUnderWay() {
    play(at("#flights?level=1"), "22");
    at("#flights?level=2");
    Driver player = at("#flights?level=3");
    play(player, "2");
    player.run(Command.LEVELS);
    assertThat(player.form().items())
        .extracting(Form.Item::underWay)
        .containsExactly(false, false, true);
    assertThat(player.form().text()).isEqualTo("1 of 3 solved.");
  }

  @Test
  void aMoveThatWasUndoneAChoiceAndARunningClockAreAllPlay() {
    Driver undone = at("#flights?level=1");
    undone.type("2");
    undone.run(Command.UNDO);
    undone.pass(10);
    play(at("#flights?level=2"), "m");
    Driver idle = at("#flights?level=3");
    idle.pass(10);
    idle.run(Command.LEVELS);
    assertThat(idle.form().items())
        .extracting(Form.Item::underWay)
        .containsExactly(true, true, false);

    Playable run = Playable.of(new Runner().looks().build());
    Driver runner = new Driver(storage, run);
    assertThat(new Driver(storage, run, stairs).form().items().get(0).underWay()).isFalse();
    runner.run(Command.PAUSE);
    runner.pass(200);
    runner.controller.close();
    assertThat(new Driver(storage, run, stairs).form().items().get(0).underWay()).isTrue();
  }
}
