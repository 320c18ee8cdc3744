package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Event;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.SecretEvent;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Marks;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The ways round a view: the log, tones, the cursor, and taking the wrong player for the viewer.
 */
class SecretsTest {
  private record Drew(int player) implements SecretEvent {
    @Override
    public boolean isKnownTo(int who) {
      return who == player;
    }
  }

  private record Knocked() implements Event {}

  /** A state names the players whose turns are to come. Each turn draws in secret, and knocks. */
  private record Turns(String start) implements HiddenGame<String, String> {
    @Override
    public String view(String state, int player) {
      return "hand of " + player;
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return Integer.toString(player);
    }

    @Override
    public List<String> moves(String state) {
      return state.isEmpty() ? List.of() : List.of("draw");
    }

    @Override
    public Step<String> play(String state, String move) {
      if (move.equals("cheat")) {
        throw new IllegalStateException("caught");
      }
      return Step.to(state.substring(1), List.of(new Drew(state.charAt(0) - '0'), new Knocked()));
    }

    @Override
    public Status status(String state) {
      return state.isEmpty() ? Status.drawn() : Status.turnOf(state.charAt(0) - '0');
    }

    PresentationBuilder<String, String> looks() {
      return Presentation.builder(this, Turns::screen)
          .click("draw", scene -> Action.play("draw"))
          .cue(Drew.class, drew -> Optional.of(Cue.of(100 * drew.player(), Duration.ZERO)))
          .cue(Knocked.class, knock -> Optional.of(Cue.of(999, Duration.ZERO)))
          .adviser(state -> new Answer.Found<>(Advice.of("draw")));
    }

    private static Screen screen(Scene<String> scene) {
      Panel hideout =
          Panel.of(9, 1, cell -> Tile.empty())
              .withTitle(scene.state())
              .withFocus(new Cell(2 * scene.viewer(), 0));
      List<Event> events = scene.latest(3, Event.class, event -> true);
      return Screen.of(hideout).withLog(events.stream().map(Event::toString).toList());
    }
  }

  private static String handIn(Screen screen) {
    return screen.panels().get(0).title();
  }

  @Test
  void thePersonNeitherReadsNorHearsWhatTheComputerDraws() {
    Driver player = new Driver(new Turns("121").looks().computer(2).build());
    player.click("0,0");
    player.pass(300);

    assertThat(player.display().screen().log())
        .containsExactly("Drew[player=1]", "Knocked[]", "Knocked[]");
    assertThat(player.heard).extracting(Cue::hertz).containsExactly(100, 999, 999);
  }

  @Test
  void twoPeopleHearNoSecretAndEachHasTheirOwnLogAndCursor() {
    Driver player = new Driver(new Turns("121").looks().build());
    player.answer("I am player 1");
    player.click("0,0");
    assertThat(player.display().screen().log()).containsExactly("Drew[player=1]", "Knocked[]");
    player.pass(1300);
    player.answer("I am player 2");

    assertThat(player.display().screen().log()).containsExactly("Knocked[]");
    assertThat(player.display().screen().cursor()).contains(new Cursor(0, new Cell(4, 0)));
    assertThat(player.heard).extracting(Cue::hertz).containsExactly(999);
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 500})
  void aComputerThatFirstHidesAFleetIsNotTakenForTheViewer(int ships) {
    Driver player = new Driver(new Turns("1".repeat(ships) + "2").looks().computer(1).build());

    assertThat(handIn(player.display().screen())).isEqualTo("hand of 2");
  }

  @Test
  void aRestartDoesNotShowTheFleetOfThePersonWhoBegins() {
    Driver player = new Driver(new Turns("1".repeat(17) + "2").looks().build());
    player.run(Command.RESTART);

    assertThat(player.display().screen()).isEqualTo(Display.BLANK);
  }

  @Test
  void theLastOfThreeSeesOnlyTheirOwnHandInTheGalleryToo() {
    Playable game = Playable.of(new Turns("123").looks().computer(1).computer(2).build());
    Driver player = new Driver(game, Stairs.offered());
    Form.Item item = player.form().items().get(0);
    assertThat(handIn(item.preview().orElseThrow().get())).isEqualTo("hand of 3");
    player.answer(item.label());

    assertThat(handIn(player.display().screen())).isEqualTo("hand of 3");
    assertThat(player.display().screen().cursor()).contains(new Cursor(0, new Cell(6, 0)));
  }

  @Test
  void aRuleThatThrowsOnAMoveChosenFromAListDoesNotNameTheState() {
    Driver player =
        new Driver(
            Presentation.builder(new Turns("1"), scene -> Display.BLANK)
                .key(Key.of('d'), "draw", scene -> Action.playOneOf(List.of("draw", "cheat")))
                .build());
    player.type("d");
    player.answer("cheat");

    assertThat(player.form().error()).isEqualTo("the game's code threw; see the log");
    assertThat(player.errors).singleElement().asString().contains("cheat in 1");
  }

  @Test
  void inAnOpenGameTooTheViewerIsThePerson() {
    Presentation<?, ?> looks =
        Presentation.builder(
                new Marks(3, 3), scene -> Display.BLANK.withStatus("seen by " + scene.viewer()))
            .computer(1)
            .build();
    assertThat(new Driver(looks).status()).containsExactly("seen by 2");
  }

  @Test
  void whatOnePersonHasChosenIsHiddenFromTheOtherAndComesBack() {
    Driver player =
        new Driver(
            Presentation.builder(
                    new Turns("1212"),
                    scene -> Display.BLANK.withStatus("aim " + scene.choice("aim")))
                .key(Key.of('a'), "aim", scene -> Action.choose("aim", 7))
                .key(Key.of('d'), "draw", scene -> Action.play("draw"))
                .build());
    List<String> seen = new ArrayList<>();
    for (int person : List.of(1, 2, 1)) {
      player.answer("I am player " + person);
      seen.addAll(player.status());
      player.type("ad");
      assertThat(player.message()).isEqualTo("The screen is about to change hands.");
      player.pass(1300);
    }
    assertThat(seen).containsExactly("aim 0", "aim 0", "aim 7");
  }
}
