package io.github.movewright.player.host;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.Autosave;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --save}, which loses no game. It is checked before play begins and written
 * even when the program is told to stop. Another game that is in it moves to a numbered name, and
 * if it cannot be written in the end, the game goes to the folder for temporary files.
 */
public final class AutosaveFile implements Autosave, AutoCloseable {
  private final Path file;
  private final Consumer<String> tell;
  private final Thread onShutdown = new Thread(this::saveForGood, "movewright-save");
  private final List<String> remarks = new ArrayList<>();
  private @Nullable Match<?, ?> match;
  private boolean holdsThisGame;
  private boolean failed;

  private AutosaveFile(Path file, Consumer<String> tell) {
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

  @Override
  public synchronized void follow(Match<?, ?> next) {
    match = next;
    holdsThisGame = false;
  }

  /** Writes the game, unless nothing has been played and there is a file to spare. */
  @Override
  public synchronized void save() throws IOException {
    if (match == null || (!holdsThisGame && isInUse() && isBlank(match))) {
      return;
    }
    if (!holdsThisGame && holdsAnother(match)) {
      Path aside = freeName();
      Files.copy(file, aside);
      remarks.add("What was in " + file + " is kept as " + aside);
    }
    holdsThisGame = true;
    match.save(file);
  }

  /** Writes a match that a controller keeps. */
  public synchronized void keep(Play<?, ?> play) {
    if (!play.match().equals(match)) {
      follow(play.match());
    }
    try {
      save();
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

  private synchronized void saveForGood() {
    if (match == null) {
      return;
    }
    try {
      save();
      remarks.add(
          holdsThisGame ? "Saved to " + file : "Nothing was played, so " + file + " is as it was");
    } catch (IOException | RuntimeException fault) {
      failed = true;
      remarks.add(ErrorText.of(fault));
      rescue(match);
    }
    match = null;
    remarks.forEach(remark -> tell.accept(Printable.of(remark)));
  }

  private void rescue(Match<?, ?> game) {
    try {
      Path spare = Files.createTempFile("movewright-", ".replay");
      game.save(spare);
      remarks.add("The game is saved to " + spare + " instead");
    } catch (IOException | RuntimeException fault) {
      remarks.add("Nor could it be saved elsewhere: " + ErrorText.of(fault));
    }
  }

  // A real-time game is worth keeping even if nobody moved in it.
  private static boolean isBlank(Match<?, ?> game) {
    boolean ticked = game.game() instanceof RealTimeGame && game.endTime() > 0;
    return game.history().isEmpty() && !ticked;
  }

  private boolean holdsAnother(Match<?, ?> game) throws IOException {
    if (!isInUse()) {
      return false;
    }
    byte[] text = game.toText().getBytes(StandardCharsets.UTF_8);
    return Files.size(file) != text.length || !Arrays.equals(Files.readAllBytes(file), text);
  }

  private boolean isInUse() throws IOException {
    return Files.exists(file) && Files.size(file) > 0;
  }

  private Path freeName() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> file.resolveSibling(file.getFileName() + "." + number))
        .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }
}
