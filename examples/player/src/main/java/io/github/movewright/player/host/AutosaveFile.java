package io.github.movewright.player.host;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.game.AtomicFile;
import io.github.movewright.game.Printable;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.match.Match;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --save}, which loses no game. It is checked before play begins and written
 * even when the program is told to stop. Another game that is in it moves to a numbered name, where
 * a program that is still playing that game goes on with it. If it cannot be written in the end,
 * the game goes to the folder for temporary files.
 */
public final class AutosaveFile implements AutoCloseable {
  private final Path asked;
  private final Consumer<String> tell;
  private final Thread onShutdown = new Thread(this::saveForGood, "movewright-save");
  private final List<String> remarks = new ArrayList<>();
  private Path file;
  private @Nullable Play<?, ?> play;
  private @Nullable String written;
  private boolean failed;

  private AutosaveFile(Path file, Consumer<String> tell) {
    this.asked = file;
    this.file = file;
    this.tell = tell;
  }

  /** Checks that a file can be written. The listener hears in the end where things were saved. */
  public static AutosaveFile at(Path file, Consumer<String> tell) throws IOException {
    requireWritable(file);
    AutosaveFile saved = new AutosaveFile(file, tell);
    Runtime.getRuntime().addShutdownHook(saved.onShutdown);
    return saved;
  }

  /** Throws if it is plain that writing a file would fail. */
  public static void requireWritable(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new IOException("cannot save to " + file + ": it is not a regular file");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException("cannot save to " + file + ": its folder does not exist");
    }
    if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
      throw new IOException("cannot save to " + file + ": it or its folder is read-only");
    }
  }

  /** Makes a game the one that is written in the end. */
  public synchronized void follow(Play<?, ?> next) {
    if (play == null || !play.match().equals(next.match())) {
      written = null;
    }
    play = next;
  }

  /** Follows a game and writes it, unless nothing has been played and there is a file to spare. */
  public synchronized void keep(Play<?, ?> next) {
    follow(next);
    try {
      save(next);
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  /** Saves for the last time, and throws if the file could not be written. */
  @Override
  public void close() throws IOException {
    saveForGood();
    ShutdownHooks.forget(onShutdown);
    if (failed) {
      throw new IOException("could not save to " + file);
    }
  }

  private void save(Play<?, ?> game) throws IOException {
    requireWritable(file);
    String text = game.toText();
    FolderTurn turn = new FolderTurn(file);
    try (turn) {
      if (isInUse() && !holds(file, text)) {
        if (written == null && isBlank(game.match())) {
          return;
        }
        makeWay();
      }
      AtomicFile.write(file, out -> out.write(text));
      written = text;
    }
  }

  /** Sees to it that the next write replaces nothing but this game as it last stood. */
  private void makeWay() throws IOException {
    if (written == null) {
      Path aside = numberedName(null);
      Files.copy(file, aside);
      remarks.add("What was in " + file + " is kept as " + aside);
    } else if (!holds(file, written)) {
      remarks.add("Another program has written to " + file);
      file = numberedName(written);
    }
  }

  private synchronized void saveForGood() {
    if (play == null) {
      return;
    }
    try {
      save(play);
      remarks.add(
          written != null
              ? "Saved to " + file
              : "Nothing was played, so " + file + " is as it was");
    } catch (IOException | RuntimeException fault) {
      failed = true;
      remarks.add(ErrorText.of(fault));
      rescue(play);
    }
    play = null;
    remarks.forEach(remark -> tell.accept(Printable.of(remark)));
  }

  private void rescue(Play<?, ?> game) {
    try {
      Path spare = Files.createTempFile("movewright-", ".replay");
      AtomicFile.write(spare, out -> out.write(game.toText()));
      remarks.add("The game is saved to " + spare + " instead");
    } catch (IOException | RuntimeException fault) {
      remarks.add("Nor could it be saved elsewhere: " + ErrorText.of(fault));
    }
  }

  // A real-time game is worth keeping even if nobody moved in it.
  private static boolean isBlank(Match<?, ?> game) {
    boolean ticked = game.game() instanceof RealTimeGame && game.endTime() > 0;
    return !game.canUndo() && !game.canRedo() && !ticked;
  }

  private static boolean holds(Path file, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return Files.isRegularFile(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  private boolean isInUse() throws IOException {
    return Files.exists(file) && Files.size(file) > 0;
  }

  /** Returns the first numbered name that is free, or to which this text has been moved. */
  private Path numberedName(@Nullable String moved) throws IOException {
    for (int number = 1; ; number++) {
      Path name = asked.resolveSibling(asked.getFileName() + "." + number);
      if (!Files.exists(name, LinkOption.NOFOLLOW_LINKS) || (moved != null && holds(name, moved))) {
        return name;
      }
    }
  }
}
