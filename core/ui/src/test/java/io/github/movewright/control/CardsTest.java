package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.view.Action;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the controller puts round a game: its cards, toolbar, hints and words. */
class CardsTest {
  private static final Playable RUNNER =
      Playable.of("runner", "Runner", settings -> new Runner().looks().build()).withSeed();

  @Test
  void aWinHasItsFiguresAndTheNextStepAndIsCelebratedOnce() {
    Driver player = Driver.at("#flights?level=1", new MemoryStorage(), Stairs.pack(7, 9));
    player.type("2");
    player.pass(3000);
    Display before = player.display();
    player.type("5");
    Display won = player.display();

    assertThat(won.card().orElseThrow().title()).isEqualTo("Solved!");
    assertThat(won.scores()).hasToString("{Moves=2, Par=2, Best=2, Time=0:03}");
    assertThat(won.next()).containsExactly(Command.NEXT_LEVEL, Command.LEVELS);
    assertThat(won.isWonSince(before)).isTrue();
    assertThat(won.shows(Display.Card.Kind.OVER)).isFalse();
    assertThat(player.display().isWonSince(won)).isFalse();
    player.run(Command.REPLAY);
    assertThat(player.display().card()).isEmpty();
  }

  @Test
  void aSolutionThatWasShownIsNoWinAlsoAfterAReload() {
    Driver player = Driver.at("#flights?level=1", new MemoryStorage(), Stairs.pack(7, 9));
    player.run(Command.SOLVE);
    player.pass(5000);
    player.controller.close();
    Driver later = Driver.at("#flights?level=1", player.storage, Stairs.pack(7, 9));

    assertThat(later.display().shows(Display.Card.Kind.OVER)).isTrue();
    assertThat(later.message()).contains("does not count");
    assertThat(later.display().scores()).doesNotContainKey("Best");
  }

  @Test
  void aRealTimeGameStaysPausedAfterAFormOrALookAway() {
    Driver player = new Driver(RUNNER);
    assertThat(player.display().card()).isEmpty();
    player.controller.press(Key.SPACE);
    player.pass(200);
    for (Runnable away :
        List.<Runnable>of(player.controller::lookAway, () -> player.run(Command.HELP))) {
      away.run();
      player.controller.dismiss();
      long time = player.match().time();
      player.pass(1000);
      assertThat(player.match().time()).isEqualTo(time);
      assertThat(player.display().shows(Display.Card.Kind.PAUSED)).isTrue();

      player.run(player.display().next().get(0));
      player.pass(200);
      assertThat(player.match().time()).isGreaterThan(time);
    }
  }

  @Test
  void aRunningRealTimeGameTellsNoSeedAndIsFoundAgainByItsAddress() {
    Driver player = Driver.at("#runner?seed=4711", new MemoryStorage(), RUNNER);
    player.controller.press(Key.RIGHT);
    player.run(Command.NEW_GAME);
    String address = player.controller.address();
    assertThat(player.controller.title() + player.form().text()).doesNotContain("4711");
    assertThat(address).matches("#runner\\?seed=hidden-\\w{8}");

    player.controller.close();
    for (String link : List.of(address, "#runner?seed=4711")) {
      assertThat(Driver.at(link, player.storage, RUNNER).match().position()).isEqualTo(1);
    }
    assertThat(Driver.at("#runner?seed=5", player.storage, RUNNER).match().position()).isZero();
  }

  @Test
  void theToolbarHasWhatThisGameNeeds() {
    assertThat(new Driver(RUNNER).display().toolbar()).containsExactly(Command.PAUSE);
    assertThat(new Driver(Stairs.offered()).display().toolbar())
        .containsExactly(
            Command.UNDO,
            Command.REDO,
            Command.HINT,
            Command.RESTART,
            Command.NEW_GAME,
            Command.HELP);
  }

  @Test
  void aHintCountsUndosAndStaysWhileThePlayerLooksAround() {
    Driver player =
        new Driver(
            new Stairs(9)
                .looks().toBuilder()
                    .key(Key.of('d'), "twice", scene -> Action.playAll(List.of(2, 2)))
                    .build());
    player.type("ddnn");
    player.run(Command.HINT);
    player.pass(10);
    player.type("m");
    assertThat(player.message()).endsWith("use Undo 3 times.");

    player.run(Command.UNDO, Command.UNDO);
    assertThat(player.match().state()).isEqualTo(8);
    player.run(Command.UNDO);
    assertThat(player.match().state()).isEqualTo(4);
    assertThat(player.message()).isEmpty();
  }

  @Test
  void theHintOfAGameWithOnlyKeysMarksTheCellsThatWouldChange() {
    Driver player = new Driver(track().key(Key.of('5'), "leap", scene -> Action.play(5)).build());
    player.run(Command.HINT);
    player.pass(10);

    assertThat(player.marked(Emphasis.REASON)).containsExactly("0,0", "5,0");
  }

  @Test
  void aRefusalIsGivenForTheCursorAndTheRulesForTheHelp() {
    Driver player = new Driver(track().click("step", scene -> Action.play(7)).build());
    player.click("1,0");
    assertThat(player.display().refusal()).isEqualTo("Too high");

    player.run(Command.HELP);
    assertThat(player.form().text().lines()).containsExactly("Reach the end.", "Do not pass it.");
  }

  @Test
  void theGalleryHasItsNameAndKeepsEachGroupTogether() {
    Driver player =
        new Driver(
            new MemoryStorage(),
            builder -> builder.name("Arcade"),
            Stairs.offered().withGroup("Calm"),
            RUNNER.withGroup("Fast"),
            Stairs.pack(7).withGroup("Calm"));

    assertThat(player.form().title()).isEqualTo("Arcade");
    assertThat(player.form().items())
        .map(item -> item.group() + " " + item.label())
        .containsExactly("Calm Stairs", "Calm Flights", "Fast Runner");
  }

  @Test
  void choicesHaveAPlayersNamesAndAnEmptiedTextStaysEmpty() {
    Playable game =
        Stairs.offered()
            .withOption("side", 2, "who", 1, 2)
            .withChoiceNames("side", "first", "second")
            .withOption("motto", "ever higher", "what is said");
    Driver player = new Driver(game);
    player.run(Command.NEW_GAME);
    player.answer("Options...");
    assertThat(player.form().inputs()).map(Form.Input::value).contains("second");
    player.answer("Start", "side", "first", "motto", "", "top", "");

    assertThat(player.match().options().asMap())
        .containsEntry("side", "1")
        .containsEntry("motto", "")
        .containsEntry("top", "12");
    assertThatIllegalArgumentException().isThrownBy(() -> game.withChoiceNames("side", "one"));
  }

  private static PresentationBuilder<Integer, Integer> track() {
    return Presentation.builder(
            new Stairs(5),
            scene ->
                Screen.of(Panel.of(6, 1, cell -> Tile.of(cell.x() == scene.state() ? "@" : "."))))
        .rules("Reach the end.", "Do not pass it.");
  }

  @Test
  void aHintLeadsBackToTheStartIfTheFirstMoveWasWrong() {
    Driver player = new Driver(new Stairs(5).looks());
    player.type("2");
    player.run(Command.HINT);
    player.pass(10);
    assertThat(player.message()).isEqualTo("This can no longer be won; use Undo once.");
  }
}
