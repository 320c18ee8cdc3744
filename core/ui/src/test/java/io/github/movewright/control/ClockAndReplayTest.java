package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pausing, going on, and the controls of a replay. */
class ClockAndReplayTest {
  /** Counts its ticks for ever, unless the tick at which it breaks is reached. */
  private record Vigil(int breaksAt) implements RealTimeGame<Integer, Integer> {
    Driver begun() {
      Driver player =
          new Driver(
              Presentation.of(this).toBuilder()
                  .key(Key.of('w'), "watch", scene -> Action.play(0))
                  .build());
      player.type("w");
      return player;
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer ticks) {
      return List.of(0);
    }

    @Override
    public Step<Integer> play(Integer ticks, Integer move) {
      return Step.to(ticks);
    }

    @Override
    public Status status(Integer ticks) {
      return Status.playing();
    }

    @Override
    public int ticksPerSecond() {
      return 2;
    }

    @Override
    public Step.Accepted<Integer> tick(Integer ticks) {
      if (ticks == breaksAt) {
        throw new IllegalStateException("the candle is out");
      }
      return Step.to(ticks + 1);
    }
  }

  private static String place(Driver player) {
    return player.display().replay().orElseThrow().place();
  }

  private static void passSeconds(Driver player, int seconds) {
    for (int frame = 0; frame < 4 * seconds; frame++) {
      player.controller.advance(250);
    }
  }

  private static Driver runner() {
    Driver player = new Driver(new Runner().looks().build());
    player.controller.press(Key.RIGHT);
    player.pass(300);
    return player;
  }

  @Test
  void aReplayAgainstTheClockIsSteeredInSeconds() {
    Driver player = new Vigil(-1).begun();
    passSeconds(player, 70);
    player.run(Command.REPLAY);
    player.controller.seekReplay(0.5);
    assertThat(place(player)).isEqualTo("0:35 of 1:10");
    Stream.of(Key.RIGHT, Key.RIGHT, Key.LEFT).forEach(player.controller::press);
    player.run(Command.PAUSE);
    passSeconds(player, 1);
    assertThat(place(player)).isEqualTo("0:37 of 1:10");
    assertThat(player.display().paused()).isTrue();
    player.run(Command.PAUSE);
    passSeconds(player, 1);
    assertThat(place(player)).isEqualTo("0:38 of 1:10");

    player.controller.seekReplay(1);
    player.run(Command.PAUSE);
    passSeconds(player, 1);
    assertThat(place(player)).isEqualTo("0:01 of 1:10");
    player.run(Command.REPLAY);
    passSeconds(player, 1);
    assertThat(player.match().state()).isEqualTo(140);
    assertThat(player.message()).isEqualTo("Your next move starts the clock again.");
  }

  @Test
  void undoAndRedoStepThroughAReplayAgainstTheClockWhereNoMoveLies() {
    Driver player = new Vigil(-1).begun();
    passSeconds(player, 5);
    player.run(Command.REPLAY, Command.REDO, Command.REDO);
    assertThat(place(player)).isEqualTo("0:04 of 0:05");
    player.run(Command.REDO);
    assertThat(place(player)).isEqualTo("0:05 of 0:05");
    assertThat(player.controller.isEnabled(Command.REDO)).isFalse();
    player.run(Command.UNDO);
    assertThat(place(player)).isEqualTo("0:03 of 0:05");
    player.controller.seekReplay(-1);
    assertThat(player.controller.isEnabled(Command.UNDO)).isFalse();
  }

  @Test
  void aReplayOfTurnsIsSteeredInMovesAndTheTimerGoesOnAfterIt() {
    Driver player = new Driver(new Stairs(99).looks());
    player.type("2222");
    assertThat(player.display().keys()).isNotEmpty();
    player.run(Command.REPLAY);
    assertThat(player.display().keys()).isEmpty();
    player.controller.seekReplay(0.75);
    player.run(Command.UNDO);
    assertThat(place(player)).isEqualTo("move 2 of 4");
    player.controller.seekReplay(1);
    player.controller.press(Key.SPACE);
    player.pass(600);
    assertThat(place(player)).isEqualTo("move 1 of 4");
    player.controller.changeReplaySpeed(99);
    assertThat(player.controller.message()).isEqualTo("Replay: move 1 of 4, 64x");
    player.run(Command.REPLAY);
    passSeconds(player, 2);
    assertThat(player.status()).contains("8 of 99", "2 s");
  }

  @Test
  void aTickThatThrowsPausesTheGameAndIsNamedAndEscapePausesToo() {
    Driver player = new Vigil(4).begun();
    player.controller.press(Key.ESCAPE);
    assertThat(player.display().paused()).isTrue();
    player.controller.press(Key.ESCAPE);
    passSeconds(player, 3);
    assertThat(player.message()).startsWith("Error: ").contains("the candle is out");
    assertThat(player.errors).hasSize(1);
    assertThat(player.display().paused()).isTrue();
  }

  @Test
  void aListenerThatThrowsIsNamedAndTheMoveStands() {
    Driver player =
        new Driver(
            new MemoryStorage(),
            all ->
                all.onUpdate(
                    update -> {
                      throw new IllegalStateException("no speaker");
                    }),
            Stairs.offered());
    player.type("2");
    assertThat(player.message()).startsWith("Error: ").contains("no speaker");
    assertThat(player.status()).contains("2 of 9");
  }

  @Test
  void goingOnAfterAnUndoGivesUpWhatLayAhead() {
    Driver player = runner();
    player.controller.press(Key.RIGHT);
    player.run(Command.UNDO, Command.PAUSE);
    assertThat(player.controller.isEnabled(Command.REDO)).isFalse();
  }

  @Test
  void aGameThatThePlayerEndedIsKeptAsEndedUntilUndo() {
    Driver player = runner();
    player.controller.keep();
    player.controller.press(Key.ESCAPE);
    player.pass(10);
    Driver later = new Driver(player.storage, Playable.of(new Runner().looks().build()));
    assertThat(later.display().notice()).isEqualTo("You ended the game.");
    later.run(Command.UNDO);
    later.controller.close();
    assertThat(
            new Driver(player.storage, Playable.of(new Runner().looks().build()))
                .display()
                .notice())
        .isEmpty();
  }

  @Test
  void aComputerThatCannotMoveSaysWhyAndWaits() {
    Driver player =
        new Driver(
            MatchPlayTest.marks(1).toBuilder()
                .adviser(board -> new Answer.Impossible<>("it is stumped"))
                .build());
    player.pass(300);
    assertThat(player.message()).startsWith("The computer cannot move: ").contains("stumped");
    player.type("x");
    assertThat(player.message()).isEqualTo("Paused. Pause again goes on.");
  }

  @Test
  void undoAndReplayStopASolutionThatIsBeingShown() {
    for (Command command : List.of(Command.REPLAY, Command.UNDO)) {
      Driver player = new Driver(new Stairs(20).looks());
      player.run(Command.SOLVE);
      player.pass(700);
      player.run(command, command == Command.UNDO ? Command.REDO : command);
      player.pass(700);
      assertThat(player.status()).contains("5 of 20");
    }
  }

  @Test
  void aSolutionThatIsStoppedBeforeItsFirstMoveStillDoesNotCount() {
    Driver player = new Driver(new Stairs(7).looks());
    player.run(Command.SOLVE);
    player.pass(100);
    assertThat(player.message()).startsWith("Showing the solution.");
    player.type("x25");
    assertThat(player.message()).isEqualTo("This does not count, since the solution was shown.");
  }

  @Test
  void aHintAskedForAgainstTheClockOutlastsTheTicksForFourSeconds() {
    Driver player =
        new Driver(
            Presentation.builder(
                    new Vigil(-1),
                    scene -> Display.BLANK.withStatus("hinted " + scene.hint().isPresent()))
                .adviser(at -> new Answer.Found<>(Advice.of(0)))
                .build());
    player.run(Command.PAUSE);
    passSeconds(player, 5);
    player.run(Command.HINT);
    passSeconds(player, 1);
    player.pass(10);
    passSeconds(player, 3);
    assertThat(player.message()).startsWith("Hint: ");
    assertThat(player.status()).containsExactly("hinted true");
    passSeconds(player, 1);
    assertThat(player.status()).containsExactly("hinted false");
  }

  @Test
  void keysThatWereHeldWhenTheWindowWasLeftStopRepeatingAndActAgain() {
    Driver player = new Driver(new Runner().looks().build());
    player.controller.hold(Key.RIGHT);
    player.controller.lookAway();
    player.pass(300);
    player.controller.hold(Key.RIGHT);
    player.controller.releaseAll();
    player.pass(300);
    assertThat(player.match().history().values()).isEqualTo(List.of(10, 10));
  }
}
