package io.github.movewright.player.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.movewright.control.Storage;
import io.github.movewright.game.AtomicFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A storage with a file for each name, in a folder that is made when something is first written.
 * Any number of threads and processes may share it: writers take turns, and since a file is
 * replaced all at once, readers need not.
 */
record FolderStorage(Path folder) implements Storage {
  /** A file lock keeps out other processes only, so the threads of this one take turns here. */
  private static final Object WRITERS = new Object();

  /** A disk refuses a file a little before its last bytes are taken. */
  private static final int SLACK_BYTES = 65_536;

  private interface Change {
    void make() throws IOException;
  }

  /** Returns {@code .movewright} in the home folder, or what {@code movewright.home} names. */
  static FolderStorage usual() {
    String inHome = System.getProperty("user.home") + "/.movewright";
    return new FolderStorage(Path.of(System.getProperty("movewright.home", inHome)));
  }

  @Override
  public Optional<String> read(String name) throws IOException {
    return TextFiles.read(folder.resolve(name));
  }

  @Override
  public void write(String name, String text) throws IOException {
    inTurn(() -> replace(name, text));
  }

  @Override
  public void update(String name, UnaryOperator<String> change) throws IOException {
    inTurn(
        () -> {
          String before = read(name).orElse("");
          String after = change.apply(before);
          if (!after.equals(before)) {
            replace(name, after);
          }
        });
  }

  @Override
  public void delete(String name) throws IOException {
    inTurn(() -> Files.deleteIfExists(folder.resolve(name)));
  }

  private void inTurn(Change change) throws IOException {
    synchronized (WRITERS) {
      if (Files.isRegularFile(folder)) {
        throw new IOException(folder + " is a file, not a folder");
      }
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      // Closing the channel gives the lock back, and so does a crash.
      try (FileChannel turn = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE)) {
        turn.lock();
        change.make();
      }
    }
  }

  private void replace(String name, String text) throws IOException {
    try {
      AtomicFile.write(folder.resolve(name), out -> out.write(text));
    } catch (IOException fault) {
      // Java has no exception for a full disk, and the system's words depend on its language.
      if (Files.getFileStore(folder).getUsableSpace() - SLACK_BYTES < text.getBytes(UTF_8).length) {
        throw new FullException("the disk of " + folder + " is full");
      }
      throw fault;
    }
  }
}
