package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keeping play where the storage is full, fails, or holds many matches. */
class StrainedStorageTest {
  private final CrampedStorage storage = new CrampedStorage();

  private Driver at(String address) {
    return Driver.at(address, storage, Stairs.offered(), Stairs.pack(4, 7, 90, 91));
  }

  private static void play(Driver player, String keys) {
    player.type(keys);
    player.pass(10);
  }

  @Test
  void aFullStorageGivesUpFinishedGamesAndNoOthersAndSaysSo() {
    play(at("#flights?level=1"), "2nnnn2");
    play(at("#flights?level=3"), "5");
    Driver player = at("#flights?level=4");
    storage.room = storage.used();
    play(player, "2");
    assertThat(player.display().warning())
        .isEqualTo("The storage is full, so 1 finished game had to go.");
    storage.room = storage.used();
    play(player, "2");
    assertThat(player.controller.message())
        .isEqualTo("Your play is not being kept: the box is full.");
    player.run(Command.EXIT);
    assertThat(player.form().title()).isEqualTo("Exit?");

    storage.room = Integer.MAX_VALUE;
    player.pass(5000);
    assertThat(player.display().warning()).doesNotContain("not being kept");
    assertThat(at("#flights?level=3").status()).contains("5 of 90");
    assertThat(at("#flights?level=4").status()).contains("4 of 91");
    assertThat(at("#flights?level=1").display().heading()).endsWith("best 2");
  }

  @Test
  void aGameThatGoesWhileAnotherIsLeftIsToldOfToo() {
    play(at("#flights?level=1"), "2" + "n".repeat(60) + "2");
    Driver player = at("#flights?level=3");
    player.type("5");
    storage.room = storage.used() + 100;
    player.run(Command.RESTART);
    assertThat(player.display().warning()).endsWith("1 finished game had to go.");
  }

  @Test
  void withRoomForOnlyOneCopyTheLastMoveIsFoundAllTheSame() {
    Driver player = at("#flights?level=3");
    play(player, "5");
    storage.room = storage.used() + 20;
    play(player, "2");
    assertThat(player.display().warning()).endsWith("the box is full.");
    assertThat(at("#flights?level=3").status()).contains("7 of 90");
  }

  @Test
  void aCrashBetweenAWriteAndADeleteLeavesTheLaterVersionInFront() {
    Driver player = at("#flights?level=3");
    play(player, "5");
    Map<String, String> before = Map.copyOf(storage.texts);
    play(player, "2");
    storage.texts.putAll(before);

    play(at("#flights?level=3"), "2");
    assertThat(at("#flights?level=3").status()).contains("9 of 90");
  }

  @Test
  void aMoveListsNoNamesWhileAnotherWindowPlaysAnotherLevel() {
    List<Driver> players = List.of(at("#flights?level=3"), at("#flights?level=4"));
    storage.listings = 0;
    IntStream.range(0, 6).forEach(move -> play(players.get(move % 2), "2"));
    assertThat(storage.listings).isZero();
    assertThat(at("#flights?level=4").status()).contains("6 of 91");
  }

  @Test
  void whileTheStorageFailsNothingIsDeletedAndAllWaitsInMemory() {
    play(at("#flights?level=1"), "22");
    storage.locked = true;
    Driver player = at("#stairs?seed=1&top=99");
    for (int game = 0; game < 12; game++) {
      play(player, "2");
      player.run(Command.RESTART);
    }
    assertThat(player.display().warning()).endsWith("it is locked.");
    player.run(Command.UNDO);
    assertThat(player.status()).contains("2 of 99");
    storage.locked = false;
    player.controller.close();
    assertThat(storage.matches()).isEqualTo(14);
    Driver later = at("#stairs");
    int undos = 0;
    for (; later.controller.isEnabled(Command.UNDO); undos++) {
      later.run(Command.UNDO);
    }
    assertThat(undos).isEqualTo(23);
  }

  @Test
  void everyFinishedMatchStaysWhileThereIsRoom() {
    Driver player = at("#flights?level=1");
    play(player, "2");
    for (int game = 0; game < 30; game++) {
      player.run(Command.RESTART);
      play(player, "22");
    }
    assertThat(storage.matches()).isEqualTo(31);
  }

  @Test
  void theWarningOfAGameThatHadToGoEndsWithTheNextMatch() {
    play(at("#flights?level=1"), "2nnnn2");
    Driver player = at("#flights?level=4");
    storage.room = storage.used();
    play(player, "2");
    storage.room = Integer.MAX_VALUE;
    player.pass(10);
    assertThat(player.display().warning()).endsWith("had to go.");
    player.run(Command.RESTART);
    assertThat(player.display().warning()).isEmpty();
  }

  @Test
  void theFinishedGameOnTheScreenDoesNotGoToMakeRoom() {
    play(at("#flights?level=1"), "22");
    storage.texts.keySet().removeIf(name -> name.endsWith(".writer"));
    storage.room = storage.used();
    assertThat(at("#flights?level=1").display().warning()).endsWith("the box is full.");
    assertThat(at("#flights?level=1").status()).contains("4 of 4");
  }

  @Test
  void aMatchThatGoesOnWhileTheStorageFailsStaysOneMatch() {
    Driver player = at("#flights?level=3");
    storage.locked = true;
    for (int move = 0; move < 3; move++) {
      player.type("2");
      player.controller.keep();
      player.type("5");
      player.controller.keep();
      player.run(Command.GAMES);
      player.controller.dismiss();
    }
    storage.locked = false;
    player.controller.close();
    assertThat(storage.matches()).isEqualTo(1);
    assertThat(at("#flights?level=3").status()).contains("21 of 90");
  }
}
