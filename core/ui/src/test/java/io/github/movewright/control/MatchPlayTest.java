package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Progress;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Marks;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchPlayTest {
  /** The computer marks the first free cell, so the corner that wins is marked last. */
  static Presentation<Grid<String>, Cell> marks(int... computers) {
    Marks game = new Marks(3, 3);
    PresentationBuilder<Grid<String>, Cell> builder =
        game.shown().toBuilder()
            .adviser(board -> new Answer.Found<>(Advice.of(game.moves(board).get(0))));
    IntStream.of(computers).forEach(builder::computer);
    return builder.build();
  }

  @Test
  void aRefusalIsExplainedAndTheEndAnnouncedUntilUndo() {
    Driver player = new Driver(marks());
    player.click("0,0", "0,0");
    assertThat(player.message()).isEqualTo("Refused: taken");
    player.click("2,2");
    assertThat(player.display().notice()).isEqualTo("Player 2 has won!");
    assertThat(player.display().enabled()).doesNotContain(Command.HINT, Command.REDO);
    assertThat(player.display().commands()).contains(Command.SAVE).doesNotContain(Command.SOLVE);
    assertThat(player.display().next()).containsExactly(Command.RESTART);
    player.run(Command.UNDO);
    assertThat(player.display().notice()).isEmpty();
    player.run(Command.REDO);
    assertThat(player.display().notice()).isEqualTo("Player 2 has won!");
  }

  @Test
  void theControlsAnswerWhileTheComputerThinksAndALateAnswerIsDropped() {
    Driver player = new Driver(marks(2));
    player.click("0,0");
    player.controller.advance(10);
    assertThat(player.message()).isEqualTo("The computer is thinking...");
    player.click("1,1");
    assertThat(player.message()).isEqualTo("It is the computer's turn.");
    player.questions.remove().run();
    player.run(Command.UNDO);
    player.pass(1000);
    assertThat(player.match().position()).isZero();
  }

  @Test
  void undoAndRedoPassOverTheComputersMoves() {
    Driver player = new Driver(marks(1));
    player.pass(500);
    player.run(Command.UNDO);
    assertThat(player.message()).isEqualTo("There is nothing to undo.");
    player.click("1,1", "0,1");
    player.pass(500);
    assertThat(player.match().position()).isEqualTo(3);
    player.run(Command.UNDO);
    player.pass(500);
    assertThat(player.match().position()).isEqualTo(1);
    player.run(Command.REDO);
    assertThat(player.match().position()).isEqualTo(3);
  }

  @Test
  void twoComputersPlayToTheEndAndWaitAfterAnUndo() {
    Driver player = new Driver(marks(1, 2));
    player.pass(4000);
    assertThat(player.match().status()).isEqualTo(Status.wonBy(1));
    player.run(Command.UNDO);
    player.pass(1000);
    assertThat(player.match().position()).isEqualTo(8);
    player.run(Command.PAUSE);
    player.pass(1000);
    assertThat(player.match().position()).isEqualTo(9);
  }

  @Test
  void aHintSaysHowFarTheGoalIsOrHowFarBackItWasLost() {
    Driver player = new Driver(new Stairs(15).looks());
    player.run(Command.HINT);
    assertThat(player.message()).isEqualTo("Looking for a hint...");
    player.pass(10);
    assertThat(player.message()).isEqualTo("Hint: +5 (press 5). 3 moves to go.");
    player.type("222222");
    player.run(Command.HINT);
    player.pass(10);
    assertThat(player.message()).isEqualTo("This can no longer be won; use Undo once.");
    player.type("2");
    assertThat(player.match().status()).isEqualTo(Status.lost());
    player.run(Command.HINT);
    player.pass(10);
    assertThat(player.message()).isEqualTo("This can no longer be won; use Undo 2 times.");
  }

  @Test
  void aPuzzleWithNoSolutionSaysSoAndAHintCanBeCancelled() {
    Driver player = new Driver(new Stairs(3).looks());
    player.run(Command.HINT);
    player.controller.press(Key.ESCAPE);
    assertThat(player.questions)
        .singleElement()
        .matches(task -> ((FutureTask<?>) task).isCancelled());
    assertThat(player.message()).isEqualTo("Cancelled.");
    player.run(Command.SOLVE);
    player.pass(10);
    assertThat(player.message()).startsWith("No solution: ");
  }

  @Test
  void aSearchThatStopsIsToldInPlainWords() {
    Progress far = Progress.of(1234, 5, Duration.ofSeconds(10));
    Driver player =
        new Driver(
            new Stairs(3)
                .looks().toBuilder()
                    .adviser(state -> new Answer.Stopped<>(Limit.TIME, far))
                    .build());
    player.run(Command.HINT);
    player.pass(10);
    assertThat(player.message()).isEqualTo("No hint: the search ran out of time.");
    player.run(Command.SOLVE);
    player.pass(10);
    assertThat(player.message()).isEqualTo("No solution: the search ran out of time.");
  }

  @Test
  void theSolutionIsPlayedOutFromWhereItCanBeAndUndoneAsAWhole() {
    Driver player = new Driver(new Stairs(15).looks());
    player.type("222222");
    player.run(Command.SOLVE);
    player.pass(100);
    assertThat(player.status()).contains("10 of 15");
    player.pass(600);
    assertThat(player.display().notice()).isEqualTo("Solved!");
    player.run(Command.UNDO);
    assertThat(player.status()).contains("12 of 15");
    assertThat(player.match().history()).hasSize(6);
  }

  @Test
  void aKeyStopsTheSolutionAndPlayGoesOnFromThere() {
    Driver player = new Driver(new Stairs(15).looks());
    player.run(Command.SOLVE);
    player.pass(700);
    player.type("2");
    player.pass(2000);
    assertThat(player.status()).contains("5 of 15");
    player.type("2");
    player.run(Command.UNDO);
    assertThat(player.status()).contains("5 of 15");
  }

  @Test
  void aReplaySkipsTheThinkingAndGivesTheGameBackAsItStood() {
    Driver player = new Driver(marks());
    for (String cell : List.of("0,0", "1,0", "2,0", "0,1")) {
      player.pass(9000);
      player.click(cell);
    }
    player.run(Command.UNDO, Command.REPLAY);
    player.pass(600);
    assertThat(player.display().replay())
        .contains(new Display.ReplayPlace(0.25, "move 1 of 4", "1x"));
    player.controller.press(Key.UP);
    player.pass(300);
    assertThat(player.display().replay())
        .contains(new Display.ReplayPlace(0.5, "move 2 of 4", "2x"));
    player.controller.press(Key.LEFT);
    player.click("2,2");
    player.pass(3000);
    assertThat(player.match().position()).isEqualTo(1);
    player.controller.seekReplay(1);
    assertThat(player.match().position()).isEqualTo(4);
    player.controller.press(Key.SPACE);
    assertThat(player.match().position()).isZero();
    player.controller.press(Key.ESCAPE);
    assertThat(player.match().position()).isEqualTo(3);
    assertThat(player.match().history()).hasSize(4);
  }

  @Test
  void theTimerRunsOnThroughAnUndoButWaitsForMenusAndStopsAtTheEnd() {
    Driver player = new Driver(new Stairs(7).looks());
    player.pass(1000);
    player.type("2");
    player.pass(2000);
    player.run(Command.UNDO, Command.HELP);
    player.pass(5000);
    player.controller.dismiss();
    player.pass(1000);
    assertThat(player.status()).contains("4 s");
    player.type("52");
    player.pass(3000);
    assertThat(player.status()).contains("7 of 7", "4 s");
  }

  @Test
  void theClockWaitsForTheFirstMoveAndWhilePaused() {
    Driver player = new Driver(new Runner().looks().build());
    player.type("v");
    player.pass(1000);
    assertThat(player.status()).contains("at 0");
    player.controller.press(Key.RIGHT);
    player.pass(1000);
    player.run(Command.PAUSE);
    player.pass(1000);
    assertThat(player.status()).contains("at 20");
    assertThat(player.heard).containsExactly(Runner.BEEP);
    player.run(Command.PAUSE);
    player.controller.advance(60_000);
    assertThat(player.status()).as("a stall is not made up for").contains("at 22");
  }

  @Test
  void anEndingIsSeenAndThenReplaysByItselfWithItsLogAndTheChosenView() {
    Driver player = new Driver(new Runner().looks().build());
    player.controller.press(Key.RIGHT);
    player.pass(3000);
    Stream.of(Key.RIGHT, Key.ESCAPE, Key.RIGHT).forEach(player.controller::press);
    assertThat(player.display().notice()).isEqualTo("You ended the game.");
    player.pass(4000);
    assertThat(player.message()).startsWith("The replay starts in 1 s");
    player.pass(2000);
    player.type("v");
    assertThat(player.status()).containsExactly("at 20", "view 1", "replay true");
    assertThat(player.display().screen().log()).containsExactly("to 10");
    player.controller.press(Key.ESCAPE);
    player.pass(6000);
    assertThat(player.status()).containsExactly("at 50", "view 1", "replay false");
    assertThat(player.display().screen().log()).containsExactly("to 10", "to 50");
  }

  @Test
  void theComputerPlaysInRealTime() {
    Driver player =
        new Driver(
            new Runner()
                .looks()
                .adviser(at -> new Answer.Found<>(Advice.of(10)))
                .computer(1)
                .build());
    player.pass(350);
    assertThat(player.status()).contains("at 43");
  }

  @Test
  void heldKeysRepeatAtTheirOwnPaceAndOthersActOnce() {
    Driver player = new Driver(new Runner().looks().build());
    Stream.of(Key.RIGHT, Key.RIGHT, Key.SPACE, Key.SPACE).forEach(player.controller::hold);
    player.controller.advance(160);
    assertThat(player.match().history().values()).isEqualTo(List.of(10, 2));
    player.pass(60);
    player.controller.release(Key.RIGHT);
    player.pass(500);
    assertThat(player.match().history().values()).isEqualTo(List.of(10, 2, 10, 10));
  }

  @Test
  void aRuleThatThrowsLaterDoesNotKeepTheGameFromOpening() {
    Game<Integer, Integer> fragile =
        new Game<>() {
          @Override
          public Integer start() {
            return 2;
          }

          @Override
          public List<Integer> moves(Integer left) {
            return List.of(1);
          }

          @Override
          public Step<Integer> play(Integer left, Integer move) {
            return Step.to(left - left / left);
          }

          @Override
          public Status status(Integer left) {
            return Status.playing();
          }
        };
    Driver player = new Driver(Presentation.of(fragile));
    player.click("0,0", "0,0");
    assertThat(player.message()).isEmpty();
    player.click("0,0");
    assertThat(player.message()).startsWith("Error: the rule \"play\" threw");
  }

  @Test
  void anAdviserThatThrowsPausesTheGameAndIsNamed() {
    Driver player =
        new Driver(
            marks().toBuilder()
                .adviser(board -> new Answer.Found<>(Advice.of(List.<Cell>of().get(0))))
                .computer(1)
                .build());
    player.pass(1000);
    assertThat(player.message()).startsWith("Error: the rule \"adviser\" threw");
    assertThat(player.errors).hasSize(1);
  }
}
