package io.github.movewright.player.host;

import io.github.movewright.control.Storage;
import io.github.movewright.game.AtomicFile;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** The files of Save and Open, by their paths. A leading {@code ~/} stands for the home folder. */
final class SaveFiles implements Storage {
  @Override
  public Optional<String> read(String name) throws IOException {
    return TextFiles.read(pathOf(name));
  }

  @Override
  public void write(String name, String text) throws IOException {
    AtomicFile.write(pathOf(name), out -> out.write(text));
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
