package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init") // JUnit fills the field
class SolveSudokuCommandTest {
  private static final String PROPER = "..34 .412 2143 4321\n";
  private static final String OPEN = ".".repeat(81) + "\n";
  private static final String CONTRADICTORY = ".".repeat(72) + "1....1...\n";

  @TempDir Path folder;

  @Test
  void printsALineForEachPuzzle() throws IOException {
    assertThat(solve(PROPER + OPEN))
        .isEqualTo(new Run(0, "1234341221434321\nseveral solutions\n", ""));
  }

  @Test
  void goesOnAfterAnImpossiblePuzzleAndSaysWhyOnStandardError() throws IOException {
    assertThat(solve(CONTRADICTORY + PROPER))
        .isEqualTo(
            new Run(
                1,
                "no solution\n1234341221434321\n",
                "puzzle 1: impossible: the 1s at 0,8 and 5,8 share a row\n"));
  }

  @Test
  void aStoppedPuzzleDecidesTheExitCode() throws IOException {
    Run run = Run.of("solve", "sudoku", write(OPEN + CONTRADICTORY), "--max-states", 3);

    assertThat(run.code()).isEqualTo(3);
    assertThat(run.out()).isEqualTo("stopped\nno solution\n");
  }

  @Test
  void badInputPrintsOnlyItsCause() throws IOException {
    assertThat(solve(PROPER + OPEN.substring(1)))
        .isEqualTo(
            new Run(2, "", "error: line 2: expected 81 cells (or 16, 36 or 256), but found 80\n"));
    assertThat(Run.of("solve", "sudoku", folder).err()).contains("is a folder");
    assertThat(Run.of("solve", "sudoku", folder.resolve("none")).code()).isEqualTo(2);
    assertThat(Run.of("solve", "sudoku", write(PROPER), "--max-states", 0).code()).isEqualTo(2);
  }

  @Test
  void aSimulatedGameReplaysToTheSameScreen() {
    Path saved = folder.resolve("game.replay");
    Run played = Run.of("simulate", "sudoku", "--size", 6, "--seed", 4, "--save", saved);

    assertThat(played.out()).contains("Filled: 36 of 36", "Solved!");
    assertThat(Run.of("replay", saved, "--last").out()).isEqualTo(played.out());
  }

  private Run solve(String text) throws IOException {
    return Run.of("solve", "sudoku", write(text));
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("puzzles.txt"), text);
  }
}
