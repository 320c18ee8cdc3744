package io.github.movewright.player.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Command;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.ExecutorThinker;
import io.github.movewright.control.internal.MemoryStorage;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.control.internal.StoredMatches;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cursor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveFileTest {
  private final List<String> told = new ArrayList<>();
  private final Table seat = new Table();

  private static final class Table {
    final Session session;

    Table() {
      Playable game = Catalogue.find("tic-tac-toe").orElseThrow().playable();
      Ports ports =
          new Ports(
              new ExecutorThinker(Runnable::run),
              cue -> {},
              fault -> {},
              new MemoryStorage(),
              new StoredMatches(new MemoryStorage()),
              () -> 1,
              Set.of());
      session = new Session(List.of(game), List.of(), ports);
      session.start(ShownMatch.of(game, Settings.empty().with("computer", "none")));
    }

    void click(String... cells) {
      List.of(cells).forEach(cell -> session.click(new Cursor(0, Cell.parse(cell))));
    }

    void pass(int millis) {
      for (int passed = 0; passed < millis; passed += 10) {
        session.pass(10);
      }
    }
  }

  @TempDir Path folder;

  private static int movesIn(Path file) throws IOException {
    return MatchReader.of(Catalogue.factories()).read(file).history().size();
  }

  @Test
  void theGameIsWrittenAsItGoesAndARestartKeepsTheOldOne() throws IOException {
    Path file = folder.resolve("game");
    try (AutosaveFile kept = AutosaveFile.at(file, told::add)) {
      seat.session.keepIn(kept);
      seat.click("0,0");
      seat.pass(5000);
      assertThat(movesIn(file)).isEqualTo(1);
      seat.click("1,0", "2,0");
      seat.session.run(Command.RESTART);
      seat.click("1,1", "2,2");
    }
    assertThat(movesIn(file)).isEqualTo(2);
    assertThat(movesIn(folder.resolve("game.1"))).isEqualTo(3);
    assertThat(told)
        .containsExactly("What was in " + file + " is kept as " + file + ".1", "Saved to " + file);
  }

  @Test
  void aGameInWhichNothingWasPlayedReplacesNoFile() throws IOException {
    Path file = Files.writeString(folder.resolve("game"), "precious");
    try (AutosaveFile kept = AutosaveFile.at(file, told::add)) {
      seat.session.keepIn(kept);
      seat.pass(6000);
    }
    assertThat(folder.toFile().list()).containsExactly("game");
    assertThat(file).hasContent("precious");
  }

  @Test
  void aFileThatCannotBeWrittenIsRefusedBeforePlay() {
    assertThatThrownBy(() -> AutosaveFile.at(folder, told::add))
        .hasMessageContaining("not a regular file");
    assertThatThrownBy(() -> AutosaveFile.at(folder.resolve("no/game"), told::add))
        .hasMessageContaining("folder does not exist");
  }

  @Test
  void whenTheFolderGoesARestartWaitsAndTheGameIsRescued() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    AutosaveFile kept = AutosaveFile.at(inner.resolve("game"), told::add);
    seat.session.keepIn(kept);
    seat.click("0,0", "1,1");
    Files.delete(inner);
    seat.session.run(Command.RESTART);
    assertThat(seat.session.display().message()).contains("Not saved", "ask again");
    assertThatThrownBy(kept::close).hasMessageContaining("could not save");
    Path spare =
        Path.of(told.get(told.size() - 1).replaceAll("The game is saved to | instead", ""));
    assertThat(movesIn(spare)).isEqualTo(2);
    Files.delete(spare);
  }
}
