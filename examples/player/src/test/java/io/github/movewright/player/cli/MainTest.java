package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How any command fails. */
class MainTest {
  @TempDir Path folder;

  @Test
  void theVersionIsOneLine() {
    Run run = Run.of("--version");

    assertThat(run.code()).isZero();
    assertThat(run.out()).startsWith("movewright ").hasLineCount(1);
  }

  @Test
  void outputThatIsLostIsAnError() throws IOException {
    Writer broken = Writer.nullWriter();
    broken.close();
    StringWriter err = new StringWriter();

    assertThat(Main.run(new PrintWriter(broken), new PrintWriter(err), "list")).isEqualTo(2);
    assertThat(err.toString().strip()).isEqualTo("error: cannot write to standard output");
  }

  @Test
  @Tag("slow")
  void aGameTooLargeForTheHeapIsOneLine() throws Exception {
    assertOutOfMemory(
        Run.apart(
            "-Xmx10m", "simulate", "hunt", "--seed", "1", "--width", "500", "--height", "500"));
  }

  @Test
  @Tag("slow")
  void aSaveTooLargeForTheHeapIsNotCalledDamaged() throws Exception {
    String header = "movewright replay 1\ngame hunt\nrules 1\nticks-per-second 10\nset field\n";
    String rows = ('"' + "#".repeat(999_000) + "\"\n").repeat(15);
    Path file = Files.writeString(folder.resolve("vast.replay"), header + rows + "moves\n");

    assertOutOfMemory(Run.apart("-Xmx24m", "replay", file.toString(), "--last"));
  }

  @Test
  void aSettingThatAsksForTooMuchWorkIsBadInputAndLoadingCanBeInterrupted() throws IOException {
    String header = "movewright replay 1\ngame hunt\nrules 1\nticks-per-second 10\n";
    Path file = Files.writeString(folder.resolve("slow.replay"), header + "moves\nend 0 (0 moves)");

    assertBadInput(Run.of("simulate", "hunt", "--placer-limit", 1), "search limit is used up");
    Run loading = interrupted("replay", file, "--last");
    assertThat(loading.err()).contains("interrupted").hasLineCount(1);
    assertThat(loading.code()).isEqualTo(Exit.STOPPED);
  }

  private static Run interrupted(Object... words) {
    Thread.currentThread().interrupt();
    try {
      return Run.of(words);
    } finally {
      Thread.interrupted();
    }
  }

  private static void assertBadInput(Run run, String cause) {
    assertThat(run.err()).startsWith("error: ").contains(cause).hasLineCount(1);
    assertThat(run.code()).isEqualTo(2);
  }

  private static void assertOutOfMemory(Run run) {
    assertThat(run.err()).startsWith("error: out of memory").hasLineCount(1);
    assertThat(run.code()).isEqualTo(3);
  }
}
