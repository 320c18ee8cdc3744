package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PresentationTest {
  private final Marks marks = new Marks(3, 3);
  private final Presentation<Grid<String>, Cell> shown = marks.shown();

  private record Count(int players) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer sum) {
      return legalAmong(sum, List.of(1, 3));
    }

    @Override
    public Step<Integer> play(Integer sum, Integer more) {
      return sum + more > 6 ? Step.refused("too far") : Step.to(sum + more);
    }

    @Override
    public Status status(Integer sum) {
      return sum == 6 ? Status.solved() : Status.turnOf(1 + sum % players);
    }
  }

  private static <S, M> Scene<S> pressed(Presentation<S, M> game, Key... keys) {
    Scene<S> scene = game.scene(game.game().start());
    for (Key key : keys) {
      scene = scene.with(game.press(scene, key));
    }
    return scene;
  }

  @Test
  void aVariantCanGiveAKeyAnotherUseOnce() {
    Presentation<Integer, Integer> original =
        Presentation.of(new Count(2)).toBuilder()
            .key(Key.of('k'), "old", scene -> Action.none())
            .build();
    PresentationBuilder<Integer, Integer> variant =
        original.toBuilder().key(Key.of('k'), "new", scene -> Action.end());

    assertThat(variant.build().keyHelp()).containsEntry("K", "new");
    assertThat(original.keyHelp()).containsEntry("K", "old");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> variant.key(Key.of('k'), "newer", scene -> Action.none()));
  }

  @Test
  void theCursorStartsInTheMiddleStopsAtEdgesAndClicksWithEnter() {
    assertThat(shown.press(pressed(shown), Key.SPACE).move()).contains(new Cell(1, 1));
    Scene<Grid<String>> scene = pressed(shown, Key.UP, Key.UP, Key.RIGHT, Key.RIGHT);
    assertThat(shown.press(scene, Key.ENTER).move()).contains(new Cell(2, 0));
    assertThat(shown.press(scene, Key.of('q')).move()).isEmpty();
    assertThat(scene.state()).isEqualTo(marks.start());
  }

  @Test
  void theCursorCrossesToTheNextPanelAndStaysOnAShorterOne() {
    Panel tall = Panel.of(1, 5, cell -> Tile.empty());
    Panel low = Panel.of(2, 1, cell -> Tile.empty());
    var two = Presentation.builder(marks, scene -> Screen.of(tall, low)).cursor().build();
    assertThat(two.screen(pressed(two, Key.RIGHT)).cursor())
        .contains(new Cursor(1, new Cell(0, 0)));
    assertThat(two.screen(pressed(two, Key.RIGHT, Key.LEFT)).cursor())
        .contains(new Cursor(0, new Cell(0, 0)));
    Scene<Grid<String>> astray = pressed(two).withCursor(new Cursor(7, new Cell(9, 9)));
    assertThat(two.screen(astray).cursor()).contains(new Cursor(1, new Cell(1, 0)));
  }

  @Test
  void theEndBringsANoticeAndHidesTheCursor() {
    Screen end = shown.screen(shown.scene(marks.start().with(new Cell(2, 2), "O")));
    assertThat(end.notice()).isEqualTo("Player 2 has won!");
    assertThat(end.cursor()).isEmpty();
    assertThat(shown.screen(pressed(shown)).notice()).isEmpty();
  }

  @Test
  void choicesBelongToTheScreenAndOutliveAChangeOfMoment() {
    var game =
        new Drift(5)
            .looks()
            .key(Key.of('v'), "view", scene -> Action.choose("view", scene.choice("view") + 1))
            .build();
    Scene<Integer> scene = pressed(game, Key.of('V'), Key.of('v')).withMomentOf(game.scene(3));
    assertThat(scene.choice("view")).isEqualTo(2);
    assertThat(scene.choice("other")).isZero();
    assertThat(scene.state()).isEqualTo(3);
  }

  @Test
  void eventsFeedTheLogAndCuesAndStatesLeaveTrails() {
    Drift drift = new Drift(9);
    Cue beep = Cue.of(500, Duration.ofMillis(10));
    var game =
        drift
            .looks()
            .cue(Drift.Arrived.class, at -> Optional.of(beep).filter(cue -> at.jumped()))
            .build();
    Scene<Integer> scene = game.scene(0);
    for (int jump : List.of(2, 2, 3)) {
      scene = game.after(scene, (Step.Accepted<Integer>) drift.play(scene.state(), jump));
    }
    Screen screen = game.screen(game.after(scene, drift.tick(7)));
    assertThat(screen.log()).containsExactly("to 4", "to 7");
    assertThat(screen.panels().get(0).tiles()).hasToString("[.  .  .   . @]");
    assertThat(game.cues(new Drift.Arrived(1, true))).containsExactly(beep);
    assertThat(game.cues(new Drift.Arrived(1, false))).isEmpty();
  }

  @Test
  void helpGathersKeysThatDoTheSame() {
    var builder = Presentation.builder(marks, shown::screen).cursor();
    for (char digit : "123456789abz".toCharArray()) {
      builder.key(Key.of(digit), "enter it", scene -> Action.none());
    }
    assertThat(builder.build().keyHelp())
        .containsExactly(
            Map.entry("Arrows", "move the cursor"), Map.entry("1-9, A, B, Z", "enter it"));
    assertThatThrownBy(() -> builder.key(Key.of('Z'), "again", scene -> Action.none()))
        .hasMessage("the key Z is taken: enter it");
  }

  @Test
  void gamesCannotTakeTheKeysOfFrontEnds() {
    for (char reserved : "?[é\t ".toCharArray()) {
      assertThatThrownBy(() -> Key.of(reserved)).isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void theDefaultAdviserSuitsTheNumberOfPlayers() {
    assertThat(Presentation.of(new Count(1)).adviser().orElseThrow().advise(0).orElseThrow().move())
        .isEqualTo(3);
    assertThat(shown.adviser().orElseThrow().advise(marks.start()).orElseThrow().move())
        .isEqualTo(new Cell(2, 2));
    assertThat(Presentation.of(new Count(3)).adviser().orElseThrow().advise(0).isFound()).isTrue();
    assertThat(new Drift(3).looks().build().adviser()).isEmpty();
    assertThatThrownBy(() -> new Drift(3).looks().computer(1).build())
        .hasMessageContaining("needs an adviser");
  }

  @Test
  void aGameWithoutLooksGetsAMenuOfItsMoves() {
    Presentation<Integer, Integer> menu = Presentation.of(new Count(1));
    Scene<Integer> scene = pressed(menu, Key.DOWN);
    assertThat(menu.press(scene, Key.ENTER).move()).contains(3);
    assertThat(menu.screen(scene).toString()).contains("Moves", "[3 ");
    assertThat(menu.screen(menu.scene(6)).notice()).isEqualTo("Solved!");
    assertThat(menu.title()).isEqualTo("Count");
  }

  @Test
  void aVariantKeepsEverythingAndLeavesItsOriginalAlone() {
    Adviser<Integer, Integer> three = sum -> new Answer.Found<>(Advice.of(3));
    Tile mark = Tile.of("*");
    Cue beep = Cue.of(500, Duration.ofMillis(10));
    PresentationBuilder<Integer, Integer> builder =
        Presentation.of(new Count(2)).toBuilder()
            .title("Count")
            .key(Key.of('x'), "three", scene -> Action.play(3))
            .repeating(Key.of('x'))
            .cue(Event.class, event -> Optional.of(beep))
            .trails(sum -> Map.of(new Cell(0, 0), mark))
            .adviser(three)
            .computer(1)
            .replayAtEnd();
    Presentation<Integer, Integer> original = builder.build();
    builder.title("changed later");
    Presentation<Integer, Integer> variant = original.toBuilder().computer(2).build();

    assertThat(variant.title()).isEqualTo("Count");
    assertThat(variant.keyHelp()).isEqualTo(original.keyHelp());
    assertThat(variant.repeats(Key.of('x'))).isTrue();
    assertThat(variant.cues(new Event() {})).containsExactly(beep);
    assertThat(variant.scene(0).trail(new Cell(0, 0))).isEqualTo(mark);
    assertThat(variant.adviser()).containsSame(three);
    assertThat(variant.replaysAtEnd()).isTrue();
    assertThat(variant.isComputer(1) && variant.isComputer(2)).isTrue();
    assertThat(original.toBuilder().build().isComputer(2)).isFalse();
  }
}
