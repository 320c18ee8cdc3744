package io.github.movewright.control;

import static io.github.movewright.view.Pointer.Kind.DOWN;
import static io.github.movewright.view.Pointer.Kind.MOVE;
import static io.github.movewright.view.Pointer.Kind.SECOND;
import static io.github.movewright.view.Pointer.Kind.TOUCH;
import static io.github.movewright.view.Pointer.Kind.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GesturesTest {
  private record Ink(char letter) {}

  private record Dab(int x, char letter) {}

  /** A row of six cells, each of which can be written on once. */
  private record Strip() implements Game<String, Dab> {
    @Override
    public String start() {
      return "......";
    }

    @Override
    public List<Dab> moves(String row) {
      return legalAmong(
          row,
          IntStream.range(0, 12)
              .mapToObj(each -> new Dab(each / 2, "ab".charAt(each % 2)))
              .toList());
    }

    @Override
    public Step<String> play(String row, Dab dab) {
      return row.charAt(dab.x()) == '.'
          ? Step.to(row.substring(0, dab.x()) + dab.letter() + row.substring(dab.x() + 1))
          : Step.refused("it is written on");
    }

    @Override
    public Status status(String row) {
      return row.contains(".") ? Status.playing() : Status.solved();
    }
  }

  private static final List<Ink> INKS = List.of(new Ink('a'), new Ink('b'));
  private static final Presentation<String, Dab> STRIP =
      Presentation.builder(new Strip(), 6, 1, (row, cell) -> Tile.of("" + row.charAt(cell.x())))
          .click(
              "write",
              scene -> dab(scene, scene.remembered("ink", INKS).orElse(INKS.get(0)).letter()))
          .secondClick("write b", scene -> dab(scene, 'b'))
          .paint((scene, first) -> dab(scene, scene.state().charAt(first.cell().x())))
          .key(Key.of('i'), "other ink", scene -> Action.remember("ink", new Ink('b')))
          .key(
              Key.of('e'),
              "both ends",
              scene -> Action.playAll(List.of(new Dab(0, 'a'), new Dab(5, 'a'))))
          .build();

  private final Driver player = new Driver(STRIP);

  private static Action<Dab> dab(Scene<String> scene, char letter) {
    return Action.play(new Dab(scene.cell().x(), letter));
  }

  @Test
  void aStrokeSkipsNoCellIsSilentAndIsOneUndoAfterAReloadToo() {
    player.drag(SECOND, "2,0");
    player.drag(DOWN, "0,0", "3,0", "1,0", "4,0");
    assertThat(player.match().state()).isEqualTo("aabaa.");
    assertThat(player.message()).isEmpty();

    player.controller.close();
    Driver later = new Driver(player.storage, Playable.of(STRIP));
    later.run(Command.UNDO);
    assertThat(later.match().state()).isEqualTo("..b...");
  }

  @Test
  void aStrokeWhoseFirstClickIsRefusedDoesNotJoinTheStepBefore() {
    player.drag(TOUCH, "0,0");
    player.drag(TOUCH, "0,0", "2,0");
    assertThat(player.match().state()).isEqualTo("aaa...");

    player.run(Command.UNDO);
    assertThat(player.match().state()).isEqualTo("a.....");
  }

  @Test
  void aFingerThatRestsIsTheSecondButtonAndMayPaintOn() {
    player.point(TOUCH, "0,0");
    player.pass(300);
    player.controller.advance(5000);
    player.point(UP, "0,0");
    player.point(TOUCH, "1,0");
    player.pass(2000);
    player.point(UP, "1,0");
    assertThat(player.message()).isEmpty();
    player.point(TOUCH, "3,0");
    player.pass(500);
    player.point(MOVE, "4,0");

    assertThat(player.match().state()).isEqualTo("ab.bb.");
  }

  @Test
  void aFormEndsThePressThatItInterrupts() {
    player.point(DOWN, "0,0");
    player.run(Command.HELP);
    player.pass(10);
    player.controller.dismiss();
    player.point(MOVE, "3,0");

    assertThat(player.match().state()).isEqualTo("a.....");
  }

  @Test
  void severalMovesAreOneUndoAndNoneIsPlayedIfOneIsRefused() {
    player.type("e");
    assertThat(player.match().state()).isEqualTo("a....a");
    player.run(Command.UNDO);
    assertThat(player.match().state()).isEqualTo("......");

    player.click("5,0");
    player.type("e");
    assertThat(player.match().state()).isEqualTo(".....a");
    assertThat(player.message()).contains("it is written on");
  }

  @Test
  void aChoiceOfAnyTypeIsKeptWithTheGame() {
    player.click("0,0");
    player.type("i");
    player.controller.close();
    Driver later = new Driver(player.storage, Playable.of(STRIP));
    later.click("1,0");

    assertThat(later.match().state()).isEqualTo("ab....");
  }

  @Test
  void aClickBesideTheBoardDoesNothing() {
    player.click("6,0", "0,1");
    assertThat(player.match().state()).isEqualTo("......");
    assertThat(player.message()).isEmpty();
  }

  @Test
  void aHintPutsTheCursorWhereAClickMakesItsMove() {
    Driver hinted =
        new Driver(
            STRIP.toBuilder()
                .adviser(row -> new Answer.Found<>(Advice.of(new Dab(4, 'a'))))
                .build());
    hinted.run(Command.HINT);
    hinted.pass(10);
    hinted.controller.press(Key.ENTER);
    assertThat(hinted.match().state()).isEqualTo("....a.");
  }
}
