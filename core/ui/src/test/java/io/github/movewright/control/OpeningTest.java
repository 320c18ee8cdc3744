package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Direction;
import io.github.movewright.match.Match;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which game a save opens as, also if a program with no controller wrote it. */
class OpeningTest {
  private final Storage storage = new MemoryStorage();
  private int generated;

  private static String plainSave(int top) {
    Match<Integer, Integer> match = Match.of(new Stairs(top));
    match.play(2);
    return match.toText();
  }

  private static String open(Driver player, String text) {
    player.controller.load("a", text);
    player.pass(10);
    return player.message();
  }

  private static Maze maze(String picture) {
    return Maze.FORMAT.parse(picture).levels().get(0).game();
  }

  private static Playable mazes(String... pictures) {
    return Playable.pack("Mazes", Stream.of(pictures).map(OpeningTest::maze).toList(), Maze::looks);
  }

  /** The top is worked out from the options, unless a save gives it. */
  private Playable generating() {
    return Playable.of("stairs", "Climb", this::climb)
        .withOption("floors", 2, "how many")
        .withOption("helper", "none", "who comes along")
        .withPreset("Low", Settings.empty().with("floors", 1));
  }

  private Presentation<?, ?> climb(Settings settings) {
    generated += settings.has("top") ? 0 : 1;
    int top =
        settings.has("top")
            ? settings.integer("top", 1, 99)
            : 10 * settings.integer("floors", 1, 9);
    return new Stairs(top).looks().toBuilder().title("With " + settings.text("helper")).build();
  }

  @Test
  void aPlainSaveOpensInThePackInPlayOrElseInTheGameOfItsName() {
    Driver player = Driver.at("#flights?level=1", storage, Stairs.offered(), Stairs.pack(7, 9));
    open(player, plainSave(9));
    assertThat(player.controller.address()).isEqualTo("#flights?level=2");
    open(player, plainSave(30));
    assertThat(player.controller.address()).startsWith("#stairs");
    assertThat(player.status()).contains("2 of 30");
  }

  @Test
  void aPlainSaveIsLookedForAmongTheLevelsOfEveryPack() {
    Driver player = new Driver(mazes("@*"), Stairs.pack(7, 9));
    assertThat(open(player, plainSave(30)))
        .endsWith("unknown game \"stairs\"; expected one of [flights, mazes]");
    open(player, plainSave(9));
    assertThat(player.controller.address()).isEqualTo("#flights?level=2");
    assertThat(open(new Driver(Stairs.pack(7)), player.match().toText()))
        .endsWith("it is no level of the pack \"flights\" as that is today");
  }

  @Test
  void aPlainSaveWithNoNotationOpensAsTheLevelInWhichItPlays() {
    Match<?, Direction> match = Match.of(maze("*  @"));
    match.play(Direction.LEFT);
    Driver player = new Driver(mazes("@  *", "*  @"));
    open(player, match.toText());
    assertThat(player.controller.address()).isEqualTo("#mazes?level=2");
    assertThat(player.match().state()).isEqualTo(match.state());
  }

  @Test
  void aPlainSaveOpensInTheGameInPlayWhateverThatIsOfferedAs() {
    Playable tower =
        Playable.of("tower", "Tower", all -> new Stairs(all.integer("top", 1, 99)).looks())
            .withOption("top", 9, "where it ends");
    Driver player = new Driver(tower);
    open(player, plainSave(30));
    assertThat(player.status()).contains("2 of 30");

    Driver fixed = new Driver(new Stairs(9).looks().toBuilder().title("Nine").build());
    assertThat(open(fixed, plainSave(9))).isEqualTo("Opened a");
    assertThat(fixed.status()).contains("2 of 9");
  }

  @Test
  void aBoardThatNoOptionsMakeKeepsThoseInUseAndIsNeverPassedOffAsTheirs() {
    Driver player = Driver.at("#stairs?helper=Ann", storage, generating());
    open(player, plainSave(33));
    for (Driver each : List.of(player, Driver.at("", storage, generating()))) {
      assertThat(each.status()).contains("2 of 33");
      assertThat(each.display().heading()).isEqualTo("With Ann");
      assertThat(each.controller.address()).isEqualTo("#stairs");
    }
  }

  @Test
  void aKeptGameIsNotGeneratedAgainAndKeepsItsPreset() {
    Driver.at("", storage, generating());
    generated = 0;
    Driver later = Driver.at("", storage, generating());
    assertThat(later.display().caption()).isEqualTo("Low");
    assertThat(later.controller.address()).isEqualTo("#stairs?floors=1");
    assertThat(generated).isZero();
  }

  @Test
  void aSaveOpensOnItsOwnBoardAfterItsOptionsHaveComeToMakeAnother() {
    Driver player = Driver.at("", storage, generating());
    player.type("2");
    Playable changed =
        Playable.of(
                "stairs",
                "Climb",
                all ->
                    new Stairs(all.integer("floors", 1, 9) == 1 ? 11 : all.integer("top", 1, 99))
                        .looks())
            .withOption("floors", 2, "how many")
            .withPreset("Low", Settings.empty().with("floors", 1));
    Driver later = new Driver(changed);
    open(later, player.match().toText());
    assertThat(later.status()).contains("2 of 10");
  }

  @Test
  void oneSaveAfterAnotherEachOpenAsTheirOwnGame() {
    List<String> saves = new ArrayList<>();
    for (int top : List.of(20, 30)) {
      saves.add(Driver.at("#stairs?top=" + top, storage, Stairs.offered()).match().toText());
    }
    Driver player = new Driver(Stairs.offered());
    saves.forEach(save -> open(player, save));
    assertThat(player.status()).contains("0 of 30");
  }

  @Test
  void aLevelWithNoNotationThatIsUnderWayFollowsAReorderedPack() {
    Driver player = Driver.at("#mazes?level=2", storage, mazes("@  *", "@   *"));
    player.type("R");
    player.controller.close();
    Driver later = Driver.at("#mazes?level=1", storage, mazes("@   *", "@  *"));
    assertThat(later.controller.address()).isEqualTo("#mazes?level=1");
    assertThat(later.match().position()).isEqualTo(1);
  }

  @Test
  void levelsThatDifferOnlyInTheirLooksKeepTheirOwnBests() {
    Driver player = Driver.at("#views?level=1", storage, views("sea", "hill"));
    player.type("22");
    assertThat(new Driver(storage, views("hill", "sea")).form().items())
        .extracting(Form.Item::done)
        .containsExactly(false, true);
  }

  private static Playable views(String... names) {
    return Playable.pack(
        "Views",
        List.of(names),
        name ->
            Presentation.builder(new Stairs(4), scene -> Display.BLANK.withStatus(name))
                .key(Key.of('2'), "step", scene -> Action.play(2))
                .build());
  }

  // Players' storages hold these names, so a change to a key would lose their bests.
  @Test
  void theNameUnderWhichABestIsStoredStays() throws Exception {
    Driver.at("#flights?level=1", storage, Stairs.pack(600)).type("5".repeat(120));
    Driver.at("#mazes?level=1", storage, mazes("@ *")).type("RR");
    assertThat(storage.names().orElseThrow())
        .filteredOn(name -> name.endsWith(".best"))
        .satisfiesExactlyInAnyOrder(
            name -> assertThat(name).isEqualTo("flights.62fcf4e653206b9d.120.best"),
            name -> assertThat(name).matches("mazes\\.1fdbcd54\\w{8}\\.2\\.best"));
  }

  @Test
  void anAddressLeavesOutDefaultsUnlessItWouldThenNameNoStart() {
    assertThat(Driver.at("#stairs?top=12&seed=1", storage, Stairs.offered()).controller.address())
        .isEqualTo("#stairs?seed=1");
    assertThat(Driver.at("#stairs?floors=2", storage, generating()).controller.address())
        .isEqualTo("#stairs?floors=2&helper=none");
  }
}
