package io.github.movewright.player.host;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.player.Climb;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopHostTest {
  @TempDir Path folder;

  @Test
  void everyPresetMakesAGameThatSavesAndOpens() {
    for (Playable game : Catalogue.playables()) {
      for (Settings preset : game.presets().values()) {
        Seat seat = new Seat(game, preset);
        Screen start = seat.display().screen();
        Path file = folder.resolve(game.id() + preset.hashCode());
        seat.use(Command.SAVE, file);
        Seat other = Seat.ticTacToe("none");
        other.use(Command.OPEN, file);
        assertThat(other.display().message()).isEqualTo("Opened " + file);
        assertThat(other.display().screen()).isEqualTo(start);
      }
    }
  }

  @Test
  void whoPlaysStaysAsItWasWhenAnotherBoardIsOpened() throws IOException {
    Path file = folder.resolve("game.replay");
    Match.of(InARow.of(4, 4, 4)).save(file);
    Map<String, Integer> marksAfterMine = Map.of("none", 1, "2", 2);
    marksAfterMine.forEach(
        (computer, marks) -> {
          Seat seat =
              Seat.of(
                  "tic-tac-toe", Settings.empty().with("computer", computer).with("effort", 50));
          seat.use(Command.OPEN, file);
          seat.click("3,3");
          seat.pass(500);
          seat.controller.run(Command.REPLAY);
          assertThat(seat.display().replay().orElseThrow().place()).isEqualTo("move 0 of " + marks);
        });
  }

  @Test
  void anOwnGameOpensItsFilesAndTheCataloguesAndABadFileLosesNothing() throws IOException {
    Seat own = new Seat(Playable.of(Presentation.of(new Climb())), Settings.empty());
    own.click("0,1");
    own.use(Command.SAVE, folder.resolve("own"));
    own.controller.run(Command.RESTART);
    own.use(Command.OPEN, folder.resolve("own"));
    own.use(Command.OPEN, Files.writeString(folder.resolve("bad"), "nonsense"));
    assertThat(own.display().message()).startsWith("Not opened: ").contains("bad, line 1");
    own.use(Command.SAVE, folder.resolve("missing/own"));
    assertThat(own.display().message()).startsWith("Not saved: ");
    assertThat(own.display().screen().status()).contains("3");
    Seat.ticTacToe("none").use(Command.SAVE, folder.resolve("other"));
    own.use(Command.OPEN, folder.resolve("other"));
    assertThat(own.display().title()).isEqualToIgnoringCase("tic-tac-toe");
  }

  @Test
  void aRiversParIsInCrossingsOrInTheirCost() {
    Playable pack =
        Playable.pack(
            "Rivers",
            List.of("wolf-goat-cabbage", "bridge"),
            id -> Catalogue.find(id).orElseThrow().playable().create(Settings.empty()));
    Seat seat = new Seat(pack, Settings.empty());
    seat.controller.run(Command.SOLVE);
    seat.pass(15_000);
    assertThat(seat.display().heading()).endsWith("Level 1 of 2: crossings 7, par 7");
    seat.controller.run(Command.NEXT_LEVEL);
    seat.pass(100);
    assertThat(seat.display().heading()).endsWith("Level 2 of 2: minutes 0, par 17");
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
