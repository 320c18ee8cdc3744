package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.game.AtomicFile;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.match.Race.State;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  private final Match<State, String> match = Match.of(Race.endless());

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeTheOldFile() throws IOException {
    file = Files.writeString(folder.resolve("game.replay"), "old");
  }

  @Test
  void aDiskThatFillsLeavesTheOldFileWholeThroughout() {
    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.append("x".repeat(100_000)).flush();
                      assertThat(file).hasContent("old");
                      throw new IOException("No space left on device");
                    }));
    assertOnlyTheOldFile();
  }

  @Test
  void aSaveInAZipFileIsReplaced() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("saves.zip"), Map.of("create", "true"))) {
      Path inside = zip.getPath("game.replay");
      match.save(inside);
      match.play("go");
      match.save(inside);

      assertThat(Files.readString(inside)).isEqualTo(match.toText()).contains("(1 move)");
      try (Stream<Path> all = Files.list(zip.getPath("/"))) {
        assertThat(all).hasSize(1);
      }
    }
  }

  @Test
  void aNotationThatLosesAMoveIsCaughtBeforeTheOldFileGoes() {
    Match<State, String> lossy =
        Match.of(
            new Race(Race.to(100_000)) {
              @Override
              public String format(String move) {
                return move.toLowerCase(Locale.ROOT);
              }
            });
    for (int move = 0; move < 10_000; move++) {
      lossy.play("go");
    }
    lossy.play("GO");
    assertThatIllegalStateException()
        .isThrownBy(() -> lossy.save(file))
        .withMessageEndingWith("the move GO is written as \"go\" but read as go");
    assertOnlyTheOldFile();
  }

  @Test
  void whatSavesAtALimitLoadsAndOneMoreDoesNotSave() throws IOException {
    match.play("x".repeat(999_998));
    match.advance(1_000_000_000_000L);
    assertThat(MatchReader.of(Race.endless()).parse(match.toText()).state())
        .isEqualTo(match.state());
    match.advance(1);
    assertThatIllegalStateException().isThrownBy(match::toText).withMessageContaining("ticks");
    match.restart();
    match.play("x".repeat(999_999));
    assertThatIllegalStateException().isThrownBy(match::toText).withMessageContaining("on a line");
  }

  @Test
  void aGameWithNoNotationMustListTheMovesThatItAccepts() {
    class Idle implements Game<Integer, Integer> {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public List<Integer> moves(Integer state) {
        return List.of();
      }

      @Override
      public Step<Integer> play(Integer state, Integer move) {
        return Step.to(move);
      }

      @Override
      public Status status(Integer state) {
        return Status.solved();
      }
    }
    Match<Integer, Integer> unlisted = Match.of(new Idle());
    unlisted.play(7);
    assertThatIllegalStateException()
        .isThrownBy(() -> unlisted.save(file))
        .withMessageEndingWith("moves() does not list the move 7");
    assertOnlyTheOldFile();
  }

  @Test
  void aBadPathIsNamedAsItWasGiven() {
    Path lost = folder.resolve("missing").resolve("game.replay");
    assertThatIOException()
        .isThrownBy(() -> match.save(lost))
        .withMessage(lost + ": its folder does not exist");
    assertThatIOException()
        .isThrownBy(() -> match.save(folder))
        .withMessage(folder + ": not a regular file");
  }

  @Test
  void anInterruptedThreadStillSaves() throws IOException {
    Thread.currentThread().interrupt();
    try {
      match.save(file);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Files.readString(file)).isEqualTo(match.toText());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsSurvive() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("latest"), file.getFileName());
    match.save(link);
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(file)).isEqualTo(match.toText());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  private void assertOnlyTheOldFile() {
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("game.replay");
  }
}
