package io.github.movewright.player.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.match.MatchReader;
import io.github.movewright.player.Climb;
import io.github.movewright.player.Eventually;
import io.github.movewright.player.cli.Main;
import io.github.movewright.puzzles.Catalogue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class RealTerminalTest {
  private static final String UNICODE = "LC_ALL=C.UTF-8 NO_COLOR=";

  @TempDir Path folder;

  @BeforeEach
  void needsTmux() {
    Eventually.needs(Tmux.isInstalled(), "tmux");
  }

  private int movesIn(String file) throws IOException {
    return MatchReader.of(Catalogue.factories()).read(folder.resolve(file)).history().size();
  }

  @Test
  void aWholeGameWithEveryCommand() throws Exception {
    try (Tmux tmux =
        new Tmux(folder, UNICODE, Main.class, "play tic-tac-toe --computer none --save kept")) {
      tmux.await("[·]");
      tmux.type("Enter Enter");
      tmux.await("[X]", "Refused");
      assertThat(tmux.run("capture-pane", "-p", "-e")).containsPattern("\033\\[[39][1-7]m");
      tmux.type("Up Enter Left Enter Down Space C-t");
      tmux.await("Hint", "│ ·  · [·]│");
      tmux.type("Enter");
      tmux.await("Player 1 has won!", "*X*");
      tmux.type("C-z");
      tmux.await("to move");
      tmux.type("C-y C-s mine Enter");
      tmux.await("Player 1 has won!", "Saved to mine");
      tmux.type("C-e Left Home Right Right Up");
      tmux.await("move 2 of 5", "2x", "paused");
      tmux.type("C-r ?");
      tmux.await("take back a move");
      tmux.type("x C-o mine Enter");
      tmux.await("Opened mine", "Player 1 has won!");
      tmux.run("resize-window", "-x", "24", "-y", "8");
      Eventually.eventually(
          () -> tmux.run("capture-pane", "-p"), seen -> seen.endsWith("? Help  ^Q Exit\n"));
      tmux.type("C-q");
      tmux.awaitRestored(0);
    }
    assertThat(List.of(movesIn("mine"), movesIn("kept"))).containsOnly(5);
  }

  @Test
  void theMouseChoosesALevelPlaysItAndTheNextRunGoesOn() throws Exception {
    try (Tmux tmux = new Tmux(folder, UNICODE, Main.class, "gallery")) {
      tmux.await("River campaign");
      assertThat(tmux.run("display", "-p", "#{mouse_sgr_flag}")).isEqualTo("1\n");
      tmux.click("River campaign");
      tmux.click("1. Wolf, goat and cabbage");
      tmux.await("Level 1 of");
      tmux.click("farmer");
      tmux.await("1 of 2");
      tmux.click("^Q Exit");
      tmux.awaitRestored(0);
    }
    try (Tmux tmux = new Tmux(folder, UNICODE, Main.class, "gallery")) {
      tmux.click("River campaign");
      tmux.click("1. Wolf, goat and cabbage");
      tmux.await("1 of 2_/");
    }
  }

  @Test
  void controlCRestoresAndSavesInAPlainLocaleWithoutColour() throws Exception {
    try (Tmux tmux =
        new Tmux(folder, "LC_ALL=C NO_COLOR=1", Main.class, "play tic-tac-toe --save kept")) {
      tmux.await("[.]", "+---------+");
      tmux.type("Enter");
      tmux.await("[X]");
      Eventually.eventually(
          () -> tmux.await("Your move"), seen -> seen.replace("O Computer", "").contains(" O "));
      assertThat(tmux.run("capture-pane", "-p", "-e"))
          .doesNotContainPattern("\033\\[[39][1-8][;m]");
      tmux.type("C-c");
      tmux.awaitRestored(0);
    }
    assertThat(movesIn("kept")).isEqualTo(2);
  }

  @Test
  void beingToldToStopRestoresAndSaves() throws Exception {
    try (Tmux tmux =
        new Tmux(folder, UNICODE, Main.class, "play tic-tac-toe --computer none --save kept")) {
      tmux.await("[·]");
      tmux.type("Enter");
      tmux.await("[X]");
      tmux.program().forEach(ProcessHandle::destroy);
      tmux.awaitRestored(143);
    }
    assertThat(movesIn("kept")).isEqualTo(1);
  }

  @Test
  void anErrorInAUsersGameIsLoggedOrRestoresTheTerminal() throws Exception {
    try (Tmux tmux = new Tmux(folder, UNICODE, Climb.class, "fragile")) {
      tmux.await("Moves");
      tmux.type("x");
      tmux.await("Error: / by zero");
      tmux.type("Enter");
      tmux.awaitRestored(1);
      tmux.await("the looks broke", "Errors were logged to");
    }
    File[] logs = folder.toFile().listFiles(file -> file.getName().endsWith(".log"));
    assertThat(logs).hasSize(1);
    assertThat(logs[0]).content().contains("ArithmeticException", "Climb.java");
  }
}
