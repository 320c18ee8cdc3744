package io.github.movewright.player.host;

import io.github.movewright.control.Storage;
import io.github.movewright.game.LineReader;
import io.github.movewright.match.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A storage with a file for each name, in a folder that is made when something is first written.
 */
record FolderStorage(Path folder) implements Storage {
  private static final int MOST_BYTES = 4_000_000;

  /** Returns {@code .movewright} in the home folder, or what {@code movewright.home} names. */
  static FolderStorage usual() {
    String inHome = System.getProperty("user.home") + "/.movewright";
    return new FolderStorage(Path.of(System.getProperty("movewright.home", inHome)));
  }

  @Override
  public Optional<String> read(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
      throw new IOException(file + " is not a regular file of at most " + MOST_BYTES + " bytes");
    }
    StringBuilder text = new StringBuilder();
    try (InputStream bytes = Files.newInputStream(file)) {
      LineReader lines = LineReader.of(bytes, MOST_BYTES);
      while (lines.advance()) {
        text.append(lines.line()).append('\n');
      }
    }
    return Optional.of(text.toString());
  }

  @Override
  public void write(String name, String text) throws IOException {
    Files.createDirectories(folder);
    AtomicFile.write(folder.resolve(name), out -> out.write(text));
  }
}
