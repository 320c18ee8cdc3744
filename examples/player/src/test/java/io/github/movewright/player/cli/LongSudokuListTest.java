package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Screen;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** {@code solve sudoku} in a heap that could not hold its input. */
@Tag("slow")
class LongSudokuListTest {
  private static final String SOLVED = "1234341221434321";

  @TempDir Path folder;

  @Test
  void emptyRowsTakeNoMemory() throws IOException, InterruptedException {
    // Kept, these rows would take several times the whole heap.
    Path sheet = write(",,3,4\n,4,1,2\n2,1,4,3\n4,3,2,1\n" + ",,,\n".repeat(1_000_000));

    assertThat(solve(sheet.toString(), write(""))).containsExactly(SOLVED);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipedListIsSolvedWithoutBeingKept() throws IOException, InterruptedException {
    // Kept, so many of the largest grids would overflow the heap.
    String solved =
        IntStream.range(0, 256)
            .mapToObj(at -> Integer.toString((at + at / 16 * 4 + at / 64) % 16 + 1, 17))
            .collect(Collectors.joining())
            .toUpperCase(Locale.ROOT);
    Path list = write(("." + solved.substring(1) + "\n").repeat(20_000));

    assertThat(solve("/dev/stdin", list)).hasSize(20_000).allMatch(solved::equals);
  }

  private List<String> solve(String file, Path piped) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // The indexes of the tests' own jars would take a fifth of the heap.
    String classes =
        Stream.of(Main.class, Catalogue.class, Screen.class, Game.class, CommandLine.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
            .map(location -> Path.of(URI.create(location)).toString())
            .collect(Collectors.joining(File.pathSeparator));
    Path printed = write("");
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx8m",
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
