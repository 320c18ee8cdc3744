package io.github.movewright.player.cli;

import io.github.movewright.game.AtomicFile;
import io.github.movewright.game.LineReader;
import io.github.movewright.player.host.AutosaveFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A picture or a graph that a command writes: all at once, and never over a saved game. */
record OutputFile(Path file) {
  private static final int BYTES_TO_LOOK_AT = 65_536;

  /** Checks the file before the work that fills it begins. */
  static OutputFile at(Path file) throws IOException {
    AutosaveFile.requireWritable(file);
    if (Files.isReadable(file) && holdsASavedGame(file)) {
      throw new IOException(file + " holds a saved game, which would be lost");
    }
    return new OutputFile(file);
  }

  void write(String text) throws IOException {
    at(file);
    AtomicFile.write(file, out -> out.write(text));
  }

  // It goes by the first words alone, since a save that is damaged, or newer, is still a save.
  private static boolean holdsASavedGame(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      byte[] start = bytes.readNBytes(BYTES_TO_LOOK_AT);
      LineReader lines = LineReader.of(new ByteArrayInputStream(start), BYTES_TO_LOOK_AT);
      while (lines.advance()) {
        if (lines.line().matches("(?s)[^\\w#]*movewright\\W+replay\\b.*")) {
          return true;
        }
      }
      return false;
    }
  }
}
