package io.github.movewright.player.host;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStorageTest {
  private static final int UPDATES = 50;

  @TempDir Path folder;

  /** Another process, which starts to add its letters when it is told. */
  static final class Writer {
    public static void main(String[] args) throws IOException {
      System.out.println();
      assertThat(System.in.read()).isNegative();
      addLetters(Path.of(args[0]));
    }
  }

  private static void addLetters(Path folder) {
    try {
      for (int count = 0; count < UPDATES; count++) {
        new FolderStorage(folder).update("letters", text -> text + "x");
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  @Test
  void testsKeepPlayUnderTarget() {
    assertThat(FolderStorage.usual().folder()).startsWithRaw(Path.of("target").toAbsolutePath());
  }

  @Test
  void textsComeBackAsWrittenOrAsAnEditorMayHaveSavedThem() throws IOException {
    Storage storage = new FolderStorage(folder.resolve("new"));
    assertThat(storage.read("a")).isEmpty();
    assertThat(folder).isEmptyDirectory();
    for (String text : List.of("", "on", "one\n\ntwo 漢字\n", "a line\n".repeat(700_000))) {
      storage.write("a", text);
      assertThat(storage.read("a")).contains(text);
    }
    Files.writeString(folder.resolve("new/a"), "one\r\ntwo", UTF_16);
    assertThat(storage.read("a")).contains("one\ntwo");
    storage.delete("a");
    storage.delete("a");
    assertThat(storage.read("a")).isEmpty();
  }

  @Test
  void whatCannotBeReadIsNeverReplaced() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
      huge.setLength(250_000_001);
    }
    Files.createDirectory(folder.resolve("folder"));
    for (String name : List.of("huge", "folder")) {
      assertThatThrownBy(() -> new FolderStorage(folder).update(name, text -> "new"))
          .hasMessageEndingWith(name + " is not a regular file of at most 250 MB");
    }
    assertThat(folder.resolve("huge")).hasSize(250_000_001);
  }

  @Test
  void twoProcessesAndTwoThreadsLoseNoUpdate() throws Exception {
    List<Process> others = new ArrayList<>();
    for (int count = 0; count < 2; count++) {
      others.add(
          new ProcessBuilder(
                  System.getProperty("java.home") + "/bin/java",
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Writer.class.getName(),
                  folder.toString())
              .start());
    }
    for (Process other : others) {
      assertThat(other.getInputStream().read()).isPositive();
    }
    for (Process other : others) {
      other.getOutputStream().close();
    }
    CompletableFuture<Void> thread = CompletableFuture.runAsync(() -> addLetters(folder));
    addLetters(folder);
    thread.join();
    for (Process other : others) {
      assertThat(other.waitFor()).isZero();
    }

    assertThat(new FolderStorage(folder).read("letters")).contains("x".repeat(4 * UPDATES));
  }
}
