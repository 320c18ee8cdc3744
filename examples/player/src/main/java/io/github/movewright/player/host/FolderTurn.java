package io.github.movewright.player.host;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/**
 * One program's turn to look at a user's folder and write in it, while the others wait. It is a
 * file that exists only during the turn; the system's locks would need one that stays in the
 * folder.
 */
final class FolderTurn implements AutoCloseable {
  private static final long NANOS_BETWEEN_TRIES = 2_000_000;
  private static final long NANOS_TO_GIVE_UP = 5_000_000_000L;

  private final Path marker;

  /** Waits for the turn. One that has not ended after five seconds was left by a crash. */
  FolderTurn(Path fileInFolder) throws IOException {
    marker = fileInFolder.resolveSibling(".movewright-turn");
    long began = System.nanoTime();
    while (!take() && System.nanoTime() - began < NANOS_TO_GIVE_UP) {
      LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(marker);
  }

  private boolean take() throws IOException {
    try {
      Files.createFile(marker);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }
}
