package io.github.movewright.player.host;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.internal.Display;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.player.Climb;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  @TempDir Path folder;

  @Test
  void aRefusalIsExplainedAndTheEndAnnouncedUntilUndoOrRestart() {
    Seat seat = Seat.ticTacToe("none");
    seat.click("0,0", "0,0");
    assertThat(seat.display().message()).startsWith("Refused: ").contains("taken");
    seat.click("0,1", "1,0", "1,1", "2,0");
    assertThat(seat.display().notice()).isEqualTo("Player 1 has won!");
    assertThat(seat.display().offered()).doesNotContain(Command.HINT, Command.REDO);
    seat.session.run(Command.UNDO);
    assertThat(seat.display().notice()).isEmpty();
    seat.session.run(Command.REDO);
    assertThat(seat.display().notice()).isEqualTo("Player 1 has won!");
    seat.session.run(Command.RESTART);
    assertThat(seat.display().notice()).isEmpty();
    assertThat(seat.match.history()).isEmpty();
  }

  @Test
  void theControlsAnswerWhileTheComputerThinksAndALateAnswerIsDropped() {
    Seat seat = Seat.ticTacToe("2");
    seat.click("0,0");
    seat.session.pass(10);
    assertThat(seat.display().message()).isEqualTo("The computer is thinking...");
    seat.click("2,2");
    assertThat(seat.display().message()).isEqualTo("It is the computer's turn.");
    seat.thoughts.remove().run();
    seat.session.run(Command.UNDO);
    seat.pass(1000);
    assertThat(seat.match.position()).isZero();
  }

  @Test
  void undoAndRedoPassOverTheComputersMoves() {
    Seat seat = Seat.ticTacToe("1");
    seat.pass(500);
    seat.session.run(Command.UNDO);
    assertThat(seat.display().message()).isEqualTo("There is nothing to undo.");
    seat.click("1,0", "0,1");
    seat.pass(500);
    assertThat(seat.match.position()).isEqualTo(3);
    seat.session.run(Command.UNDO);
    seat.pass(500);
    assertThat(seat.match.position()).isEqualTo(1);
    seat.session.run(Command.REDO);
    assertThat(seat.match.position()).isEqualTo(3);
  }

  @Test
  void twoComputersPlayToADrawAndWaitAfterAnUndo() {
    Seat seat = Seat.ticTacToe("both");
    seat.pass(4000);
    assertThat(seat.match.status()).isEqualTo(Status.drawn());
    seat.session.run(Command.UNDO);
    seat.pass(1000);
    assertThat(seat.match.position()).isEqualTo(8);
    seat.session.run(Command.PAUSE);
    seat.pass(1000);
    assertThat(seat.match.position()).isEqualTo(9);
  }

  @Test
  void aHintPointsAtItsMoveAndPlaysNothing() {
    Seat seat = new Seat(Presentation.of(new Climb()));
    seat.click("0,0");
    seat.session.run(Command.HINT);
    assertThat(seat.display().message()).isEqualTo("Looking for a hint...");
    seat.pass(10);
    assertThat(seat.display().message()).isEqualTo("Hint: +3 (press Enter)");
    assertThat(seat.match.position()).isEqualTo(1);
    seat.session.press(Key.ENTER);
    assertThat(seat.display().notice()).isEqualTo("Solved!");
  }

  @Test
  void aReplayStepsSeeksAndGivesTheGameBackAsItStood() {
    Seat seat = Seat.ticTacToe("none");
    for (String cell : List.of("0,0", "1,0", "2,0", "0,1")) {
      seat.pass(1000);
      seat.click(cell);
    }
    seat.session.run(Command.UNDO);
    seat.session.run(Command.REPLAY);
    seat.pass(1500);
    assertThat(seat.display().replay()).contains(new Display.Progress(0.25, "move 1 of 4", "1x"));
    seat.session.press(Key.UP);
    seat.pass(500);
    assertThat(seat.display().replay()).contains(new Display.Progress(0.5, "move 2 of 4", "2x"));
    seat.session.press(Key.LEFT);
    seat.click("2,2");
    seat.pass(3000);
    assertThat(seat.match.position()).isEqualTo(1);
    seat.session.replay().orElseThrow().seek(1);
    assertThat(seat.match.position()).isEqualTo(4);
    seat.session.press(Key.SPACE);
    assertThat(seat.match.position()).isZero();
    seat.session.press(Key.ESCAPE);
    assertThat(seat.match.position()).isEqualTo(3);
    assertThat(seat.match.history()).hasSize(4);
  }

  @Test
  void theClockWaitsForTheFirstMoveAndWhilePaused() {
    Seat seat = new Seat(new Runner().looks().build());
    seat.session.press(Key.of('v'));
    seat.pass(1000);
    assertThat(seat.status()).contains("at 0");
    seat.session.press(Key.RIGHT);
    seat.pass(1000);
    seat.session.run(Command.PAUSE);
    seat.pass(1000);
    assertThat(seat.status()).contains("at 20");
    assertThat(seat.heard).containsExactly(Runner.BEEP);
    seat.session.run(Command.PAUSE);
    seat.session.pass(60_000);
    assertThat(seat.status()).as("a stall is not made up for").contains("at 22");
  }

  @Test
  void anEndedGameReplaysByItselfWithItsLogAndTheChosenView() {
    Seat seat = new Seat(new Runner().looks().build());
    seat.session.press(Key.RIGHT);
    seat.pass(3000);
    seat.session.press(Key.RIGHT);
    seat.session.press(Key.ESCAPE);
    seat.session.press(Key.RIGHT);
    assertThat(seat.display().notice()).isEqualTo("You ended the game.");
    seat.pass(2500);
    seat.session.press(Key.of('v'));
    assertThat(seat.status()).containsExactly("at 20", "view 1", "replay true");
    assertThat(seat.display().screen().log()).containsExactly("to 10");
    seat.session.press(Key.ESCAPE);
    seat.pass(5000);
    assertThat(seat.status()).containsExactly("at 50", "view 1", "replay false");
    assertThat(seat.display().screen().log()).containsExactly("to 10", "to 50");
  }

  @Test
  void theComputerPlaysInRealTime() {
    Seat seat =
        new Seat(
            new Runner()
                .looks()
                .adviser(at -> new Answer.Found<>(Advice.of(10)))
                .computer(1)
                .build());
    seat.pass(350);
    assertThat(seat.status()).contains("at 43");
  }

  @Test
  void heldKeysRepeatAtTheirOwnPaceAndOthersActOnce() {
    Seat seat = new Seat(new Runner().looks().build());
    HeldKeys held = new HeldKeys(seat.session);
    Stream.of(Key.RIGHT, Key.RIGHT, Key.SPACE, Key.SPACE).forEach(held::press);
    held.pass(160);
    assertThat(seat.status()).contains("at 12");
    IntStream.range(0, 6).forEach(frame -> held.pass(10));
    held.release(Key.RIGHT);
    held.pass(500);
    assertThat(seat.status()).contains("at 32");
  }

  @Test
  void savingAndOpeningKeepTheGameAndItsOpponent() {
    Path file = folder.resolve("game.replay");
    Seat first = Seat.ticTacToe("none");
    first.click("0,0");
    first.session.save(file.toString());
    assertThat(first.session.wouldReplace(file.toString())).isFalse();
    Seat second = Seat.ticTacToe("none");
    assertThat(second.session.wouldReplace(file.toString())).isTrue();
    second.session.open(file.toString());
    second.pass(1000);
    assertThat(second.display().screen().panels()).isEqualTo(first.display().screen().panels());
  }

  @Test
  void twoPeopleWhoOpenAnotherBoardGetNoComputer() throws IOException {
    Path file = folder.resolve("game.replay");
    Match<Board, Cell> larger = Match.of(InARow.of(4, 4, 4));
    larger.play(new Cell(0, 0));
    larger.save(file);

    for (String computer : List.of("none", "1", "2", "both")) {
      Presentation<?, ?> open =
          Catalogue.find("tic-tac-toe")
              .orElseThrow()
              .create(Settings.empty().with("computer", computer));
      Presentation<?, ?> opened = SavedGames.loadBeside(open, file).presentation();

      assertThat(List.of(opened.isComputer(1), opened.isComputer(2)))
          .isEqualTo(List.of(open.isComputer(1), open.isComputer(2)));
    }
  }

  @Test
  void anOwnGameOpensItsFilesAndTheCataloguesAndABadFileLosesNothing() throws IOException {
    Seat own = new Seat(Presentation.of(new Climb()));
    own.click("0,1");
    own.session.save(folder.resolve("own").toString());
    own.session.run(Command.RESTART);
    own.session.open(folder.resolve("own").toString());
    own.session.open(Files.writeString(folder.resolve("bad"), "nonsense").toString());
    assertThat(own.display().message()).startsWith("Not opened: ").contains("bad, line 1");
    own.session.save(folder.resolve("missing/own").toString());
    assertThat(own.display().message()).startsWith("Not saved: ");
    assertThat(own.status()).contains("3");
    Seat.ticTacToe("none").session.save(folder.resolve("other").toString());
    own.session.open(folder.resolve("other").toString());
    assertThat(own.display().title()).isEqualToIgnoringCase("tic-tac-toe");
  }

  @Test
  void aRiverIsPlayedByClickAndKeyAndNamesTheRuleThatForbids() {
    Seat seat =
        new Seat(Catalogue.find("wolf-goat-cabbage").orElseThrow().create(Settings.empty()));
    seat.click("0,0");
    seat.session.press(Key.of('c'));
    assertThat(seat.display().message()).startsWith("Refused: ").contains("goat");
    assertThat(seat.display().keysThatFit(line -> line.length() < 30))
        .isEqualTo("Arrows: move the cursor");
    seat.session.run(Command.RESTART);
    int bank = 0;
    for (String passenger : List.of("goat", "", "wolf", "goat", "cabbage", "", "goat")) {
      Grid<Tile> tiles = seat.display().screen().panels().get(bank).tiles();
      for (Cell cell : tiles.cells().toList()) {
        if (tiles.get(cell).label().equals("farmer")
            || (!passenger.isEmpty() && tiles.get(cell).label().equals(passenger))) {
          seat.session.click(new Cursor(bank, cell));
        }
      }
      seat.session.press(Key.of('c'));
      bank = 2 - bank;
    }
    assertThat(seat.match.status()).isEqualTo(Status.solved());
  }

  @Test
  void aCueHasItsPitchAndLength() {
    byte[] wave = TonePlayer.samples(Cue.of(700, Duration.ofMillis(100)));
    assertThat(wave).hasSize(4410);
    assertThat(
            IntStream.range(1, wave.length).filter(at -> wave[at - 1] >= 0 && wave[at] < 0).count())
        .isEqualTo(70);
  }
}
