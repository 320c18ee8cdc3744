package io.github.movewright.player.host;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStorageTest {
  @TempDir Path folder;

  @Test
  void testsKeepPlayUnderTarget() {
    assertThat(FolderStorage.usual().folder()).startsWithRaw(Path.of("target").toAbsolutePath());
  }

  @Test
  void textsComeBackAsWrittenOrAsAnEditorMayHaveSavedThem() throws IOException {
    Storage storage = new FolderStorage(folder.resolve("new"));
    assertThat(storage.read("a")).isEmpty();
    assertThat(storage.names()).contains(Set.of());
    assertThat(folder).isEmptyDirectory();
    for (String text : List.of("", "on", "one\n\ntwo 漢字\n", "a line\n".repeat(700_000))) {
      storage.write("a", text);
      assertThat(storage.read("a")).contains(text);
    }
    Files.writeString(folder.resolve("new/a"), "one\r\ntwo", UTF_16);
    assertThat(storage.read("a")).contains("one\ntwo");
    assertThat(storage.names()).contains(Set.of("a"));
    storage.delete("a");
    storage.delete("a");
    assertThat(storage.read("a")).isEmpty();
  }

  @Test
  void whatIsTooLargeOrNoFileIsRefused() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
      huge.setLength(250_000_001);
    }
    Files.createDirectory(folder.resolve("folder"));
    for (String name : List.of("huge", "folder")) {
      assertThatThrownBy(() -> new FolderStorage(folder).read(name))
          .hasMessageEndingWith(name + " is not a regular file of at most 250 MB");
    }
  }
}
