package io.github.movewright.player.host;

import io.github.movewright.control.internal.MatchStore;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Saved matches as files, named by their paths. A leading {@code ~/} stands for the home folder.
 */
final class MatchFiles implements MatchStore {
  @Override
  public boolean exists(String name) throws IOException {
    return Files.exists(pathOf(name));
  }

  @Override
  public void write(String name, Match<?, ?> match) throws IOException {
    match.save(pathOf(name));
  }

  @Override
  public Match<?, ?> read(String name, MatchReader<?, ?> reader) throws IOException {
    return reader.read(pathOf(name));
  }

  private static Path pathOf(String name) throws IOException {
    try {
      boolean atHome = name.startsWith("~/");
      return Path.of(atHome ? System.getProperty("user.home") + name.substring(1) : name);
    } catch (InvalidPathException fault) {
      throw new IOException("that is no file name: " + fault.getReason(), fault);
    }
  }
}
