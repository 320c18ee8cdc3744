package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code solve sudoku} in a heap that could not hold its input. */
class LongSudokuListTest {
  private static final String SOLVED = "1234341221434321";

  @TempDir Path folder;

  @Test
  void emptyRowsTakeNoMemory() throws IOException, InterruptedException {
    // Kept, these rows would take more than twice the whole heap.
    Path sheet = write(",,3,4\n,4,1,2\n2,1,4,3\n4,3,2,1\n" + ",,,\n".repeat(250_000));

    assertThat(solve(sheet.toString(), write(""))).containsExactly(SOLVED);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipedListIsSolvedWithoutBeingKept() throws IOException, InterruptedException {
    Path list = write("..34.41221434321 easy\n".repeat(80_000));

    assertThat(solve("/dev/stdin", list)).hasSize(80_000).containsOnly(SOLVED);
  }

  private List<String> solve(String file, Path piped) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Path printed = write("");
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx7m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes,
                Main.class.getName(),
                "solve",
                "sudoku",
                file)
            .redirectErrorStream(true)
            .redirectOutput(printed.toFile())
            .start();
    try (OutputStream input = process.getOutputStream()) {
      Files.copy(piped, input);
    }
    assertThat(process.waitFor()).isZero();
    return Files.readAllLines(printed);
  }

  private Path write(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "sudoku", ".txt"), text);
  }
}
