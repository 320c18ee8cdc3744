package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.view.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A best counts only while the moves that are stored with it earn it. */
class BestsTest {
  private final CrampedStorage storage = new CrampedStorage();
  private final Playable pack = Stairs.pack(10).withPars(List.of(2));

  private String solve(String keys) {
    Driver player = new Driver(storage, pack);
    player.answer("Level 1");
    player.type(keys);
    player.pass(10);
    return player.message();
  }

  private List<String> stored() {
    return storage.texts.keySet().stream().filter(name -> name.endsWith(".best")).toList();
  }

  private String listed(Playable game) {
    return new Driver(storage, game).item("Level 1").detail().get();
  }

  @Test
  void onlyABetterResultIsANewBestAndItTakesTheRoomOfTheOld() {
    solve("22222");
    assertThat(solve("22222")).isEqualTo("Your moves: 5. Par is 2.");
    assertThat(solve("55")).endsWith("A new best!");
    solve("22222");
    assertThat(stored()).singleElement().asString().endsWith(".2.best");
  }

  @Test
  void aBestThatItsMovesDoNotEarnIsNotShown() {
    solve("22222");
    String name = stored().get(0);
    String moves = storage.texts.remove(name);
    storage.texts.put(name.replace(".5.best", ".3.best"), moves);
    storage.texts.put(name, "no match");
    assertThat(listed(pack)).isEqualTo("par 2");
  }

  @Test
  void aWinThatTheClockCompletesIsStillABestAfterAReload() {
    Playable runs = Playable.pack("Runs", List.of(new Runner()), run -> run.looks().build());
    Driver player = new Driver(storage, runs);
    player.answer("Level 1");
    for (int leap = 0; leap < 9; leap++) {
      player.controller.press(Key.RIGHT);
      player.pass(leap < 8 ? 100 : 300);
    }
    assertThat(listed(runs)).isEqualTo("best 9");
  }

  @Test
  void aLevelThatIsLostHasNoBest() {
    assertThat(solve("522")).isEmpty();
    assertThat(stored()).isEmpty();
  }

  @Test
  void aWinOfTheComputersIsNotThePlayers() {
    Driver lost = new Driver(MatchPlayTest.marks(1, 2));
    lost.pass(3000);
    assertThat(lost.display().shows(Display.Card.Kind.OVER)).isTrue();
    Driver won = new Driver(MatchPlayTest.marks(2));
    won.click("2,2");
    assertThat(won.display().shows(Display.Card.Kind.WON)).isTrue();
  }
}
