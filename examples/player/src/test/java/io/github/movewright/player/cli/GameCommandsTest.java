package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Playable;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameCommandsTest {
  @TempDir Path folder;

  static List<Playable> games() {
    return Catalogue.entries().stream().map(Catalogue.Entry::playable).toList();
  }

  private static void assertRefused(Run run, String... causes) {
    assertThat(run.code()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .startsWith("error: ")
        .contains(causes)
        .doesNotContain("Exception", "\tat ");
  }

  private Path saved() {
    Path file = folder.resolve("game.replay");
    assertThat(Run.of("simulate", "tic-tac-toe", "--seed", 1, "--save", file).code()).isZero();
    return file;
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyGameIsSimulatedSavedAndReplayedToTheSameScreen(Playable game) {
    Path file = folder.resolve("game.replay");
    List<Object> words =
        new ArrayList<>(
            List.of("simulate", game.id(), "--seed", 7, "--save", file, "--max-game-seconds", 5));
    words.addAll(List.of("--max-seconds", 600));
    if (game.options().containsKey("effort")) {
      words.addAll(List.of("--effort", 200));
    }
    Run simulated = Run.of(words.toArray());
    assertThat(simulated.code()).as(simulated.err()).isZero();
    assertThat(simulated.out()).contains("┌").doesNotContain("\033");
    Path svg = folder.resolve("game.svg");
    assertThat(Run.of("replay", file, "--last", "--svg", svg))
        .isEqualTo(new Run(0, simulated.out(), ""));
    assertThat(svg).content(StandardCharsets.UTF_8).startsWith("<svg").contains("<animate");
  }

  @Test
  void listAndHelpNameEveryGameAndOption() {
    String list = Run.of("list").out();
    for (Playable game : games()) {
      assertThat(list).containsPattern("(?m)^" + game.id() + " ");
      game.options().keySet().forEach(name -> assertThat(list).contains("  --" + name));
    }
    assertThat(list)
        .contains("  --givens FILE", "  --number VALUE", "  --field FILE", "  --seed N");
    assertThat(Run.of("play", "--help").out()).contains("Games:", "five-in-a-row");
    assertThat(Run.of("play", "five-in-a-row", "--help").out())
        .contains("--window", "--width", "(default: 15)");
  }

  @Test
  void optionsBecomeSettingsAndASeedIsFreshUnlessGiven() throws IOException {
    Path file = folder.resolve("game");
    Run.of("simulate", "tic-tac-toe", "--width=4", "--exact", "--save", file);
    assertThat(
            ((NotatedGame<?, ?>) MatchReader.of(Catalogue.factories()).read(file).game())
                .settings()
                .asMap())
        .containsEntry("width", "4")
        .containsEntry("exact", "true");
    assertThat(Run.of("simulate", "hunt", "--max-game-seconds", 1).out())
        .isNotEqualTo(Run.of("simulate", "hunt", "--max-game-seconds", 1).out());
  }

  @Test
  void badInputIsNamed() {
    assertRefused(Run.of("play", "chess"), "unknown game \"chess\"", "tic-tac-toe");
    assertRefused(Run.of("simulate"), "name a game");
    assertRefused(Run.of("simulate", "tic-tac-toe", "--depth", 3), "--depth");
    assertRefused(Run.of("simulate", "tic-tac-toe", "--width", "wide"), "width must be", "wide");
    assertRefused(Run.of("simulate", "hunt", "--field", folder.resolve("none")), "no such file");
    assertRefused(Run.of("simulate", "hunt", "--field", folder), "is a folder");
    assertRefused(
        Run.of("play", "hunt", "--save", folder.resolve("no/game")), "folder does not exist");
    assertRefused(Run.of("replay", folder.resolve("none"), "--last"), "no such file");
  }

  @Test
  void theSameGameAgainLeavesNoCopyAndAnAnimationNeverReplacesIt() {
    Path file = saved();
    saved();
    assertRefused(Run.of("replay", file, "--svg", file), "would be lost");
    assertThat(folder.toFile().list()).containsExactly("game.replay");
  }

  @Test
  void noPictureOrGraphReplacesASaveEvenADamagedOne() throws IOException {
    Path file = saved();
    String damaged = "# mine\n" + Files.readString(file).substring(0, 30);
    Path other = Files.writeString(folder.resolve("other"), damaged);
    Path map =
        Files.writeString(folder.resolve("map"), "type octile\nheight 1\nwidth 3\nmap\n...\n");

    assertRefused(Run.of("replay", file, "--svg", other), "would be lost");
    assertRefused(Run.of("solve", "family", "--dot", other), "would be lost");
    assertRefused(
        Run.of("path", map, "--from", "0,0", "--to", "2,0", "--svg", other), "would be lost");
    assertThat(other).hasContent(damaged);
  }

  @Test
  void aPictureReplacesAnOldFileAllAtOnce() throws IOException {
    Path svg = Files.writeString(folder.resolve("old.svg"), "old");
    Path sameBytes = Files.createLink(folder.resolve("link"), svg);

    assertThat(Run.of("replay", saved(), "--svg", svg).code()).isZero();
    assertThat(svg).content().startsWith("<svg");
    assertThat(sameBytes).as("the old bytes, which were never written over").hasContent("old");
  }

  @Test
  void theLastScreenLeavesOutWhatWasUndone() throws IOException {
    Path file = saved();
    Match<?, ?> match = MatchReader.of(Catalogue.factories()).read(file);
    match.seekMove(1);
    match.save(file);

    assertThat(Run.of("replay", file, "--last").out()).contains("to move");
  }

  @Test
  void loadingHasALimitOnlyWhenAsked() {
    Run stopped = Run.of("replay", saved(), "--last", "--max-seconds", 0);

    assertThat(stopped.code()).isEqualTo(Exit.STOPPED);
    assertThat(stopped.err()).contains("ran out of time");
  }

  @Test
  void theLimitOnTimeCoversMakingTheGame() {
    String words =
        "simulate hunt --seed 1 --width 100 --height 100 --treasures 900 --treasure-gap 3"
            + " --placer-limit 100000000 --max-seconds 1";
    Run stopped = Run.of((Object[]) words.split(" "));

    assertThat(stopped.code()).isEqualTo(Exit.STOPPED);
    assertThat(stopped.err()).contains("--max-seconds was reached");
  }

  @Test
  void aFileCutShortIsRefusedOrOnRequestRecovered() throws IOException {
    Path file = saved();
    List<String> lines = Files.readAllLines(file);
    Files.write(file, lines.subList(0, lines.size() - 4));
    assertRefused(Run.of("replay", file, "--last"), "game.replay, line ");
    Run recovered = Run.of("replay", file, "--last", "--recover");
    assertThat(recovered.out()).contains("to move");
    assertThat(recovered.err()).startsWith("Recovered");
  }

  @Test
  @Tag("slow")
  void withNoTerminalOrDesktopThereIsAClearMessage() throws Exception {
    String headless = "-Djava.awt.headless=true";
    assertRefused(Run.apart(headless, "play", "tic-tac-toe"), "needs a terminal");
    assertRefused(Run.apart(headless, "play", "tic-tac-toe", "--window"), "no display");
    assertRefused(
        Run.apart("--limit-modules=java.logging", "play", "tic-tac-toe", "--window"),
        "no desktop support");
    assertThat(Run.apart(headless, "replay", saved().toString()).out()).contains("It is a draw.");
  }

  @Test
  void simulatingAnImpossiblePuzzleExitsWithOne() {
    Run run = Run.of("simulate", "missionaries", "--pairs", 4, "--seats", 2);

    assertThat(run.code()).isOne();
    assertThat(run.err()).contains("impossible");
  }

  @Test
  void aSimulationOutOfTimeSaysSoAndIsStoppedOnlyIfNothingWasPlayed() {
    Run run =
        Run.of(
            "simulate",
            "five-in-a-row",
            "--width",
            4,
            "--height",
            200,
            "--run",
            5,
            "--effort",
            100_000_000,
            "--max-seconds",
            1);

    assertThat(run.err()).contains("--max-seconds was reached after");
    assertThat(run.code()).isEqualTo(run.err().contains("after 0 moves") ? 3 : 0);
  }
}
