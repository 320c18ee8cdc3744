package io.github.movewright.player.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Play;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveFileTest {
  private final List<String> told = new CopyOnWriteArrayList<>();

  @TempDir Path folder;

  @Test
  void theGameIsWrittenAsItGoesAndANewOneKeepsTheOld() throws IOException {
    Path file = folder.resolve("game");
    try (AutosaveFile kept = AutosaveFile.at(file, told::add)) {
      play(newGame(9), 3, kept);
      assertThat(movesIn(file)).isEqualTo(3);
      play(newGame(9), 2, kept);
    }
    assertThat(movesIn(file)).isEqualTo(2);
    assertThat(movesIn(folder.resolve("game.1"))).isEqualTo(3);
    assertThat(told)
        .containsExactly("What was in " + file + " is kept as " + file + ".1", "Saved to " + file);
  }

  @Test
  void twoRunsWithOneFileEachKeepTheirGame() throws IOException {
    Path file = folder.resolve("game");
    Play<?, ?> first = newGame(9);
    Play<?, ?> second = newGame(10);
    try (AutosaveFile one = AutosaveFile.at(file, told::add);
        AutosaveFile other = AutosaveFile.at(file, told::add)) {
      for (int round = 0; round < 3; round++) {
        play(first, 1, one);
        play(second, 2, other);
      }
    }
    assertThat(folder.toFile().list()).containsOnly("game", "game.1");
    assertThat(file).hasContent(second.toText());
    assertThat(folder.resolve("game.1")).hasContent(first.toText());
    assertThat(told).contains("Saved to " + file, "Saved to " + file + ".1");
  }

  @Test
  void runsThatWriteAtTheSameMomentLoseNothing() throws IOException {
    Path file = folder.resolve("game");
    List<Play<?, ?>> games = List.of(newGame(9), newGame(10), newGame(11));
    games.stream()
        .map(game -> CompletableFuture.runAsync(() -> run(game, file), r -> new Thread(r).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(
            List.of(
                Files.readString(file),
                Files.readString(folder.resolve("game.1")),
                Files.readString(folder.resolve("game.2"))))
        .hasSameElementsAs(games.stream().map(Play::toText).toList());
  }

  @Test
  void aGameInWhichNothingWasPlayedReplacesNoFile() throws IOException {
    Path file = Files.writeString(folder.resolve("game"), "precious");
    try (AutosaveFile kept = AutosaveFile.at(file, told::add)) {
      kept.keep(newGame(9));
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
  void whenTheFolderGoesTheGameIsRescued() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    AutosaveFile kept = AutosaveFile.at(inner.resolve("game"), told::add);
    Files.delete(inner);
    assertThatThrownBy(() -> play(newGame(9), 1, kept)).isInstanceOf(UncheckedIOException.class);
    assertThatThrownBy(kept::close).hasMessageContaining("could not save");
    Path spare =
        Path.of(told.get(told.size() - 1).replaceAll("The game is saved to | instead", ""));
    assertThat(movesIn(spare)).isEqualTo(1);
    Files.delete(spare);
  }

  private void run(Play<?, ?> game, Path file) {
    try (AutosaveFile kept = AutosaveFile.at(file, told::add)) {
      play(game, 5, kept);
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  private static Play<?, ?> newGame(int width) {
    return Play.of(
        Catalogue.find("five-in-a-row").orElseThrow().playable(),
        Settings.empty().with("width", width));
  }

  private static <S, M> void play(Play<S, M> game, int moves, AutosaveFile file) {
    Match<S, M> match = game.match();
    for (int move = 0; move < moves; move++) {
      match.play(match.game().moves(match.state()).get(0)).orElseThrow();
      file.keep(game);
    }
  }

  private static int movesIn(Path file) throws IOException {
    return MatchReader.of(Catalogue.factories()).read(file).history().size();
  }
}
