package io.github.movewright.player.host;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Reads a whole text file, in whatever encoding and line ends an editor has left it. */
public final class TextFiles {
  /** As long as a saved game may be. */
  private static final int MOST_BYTES = 250_000_000;

  private static final int LONGEST_LINE = 16_000_000;

  private TextFiles() {}

  /** Returns the text, or nothing if there is no such file. */
  public static Optional<String> read(Path file) throws IOException {
    try {
      BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
      if (!about.isRegularFile() || about.size() > MOST_BYTES) {
        throw new IOException(file + " is not a regular file of at most 250 MB");
      }
      return Optional.of(textOf(file));
    } catch (NoSuchFileException absent) {
      return Optional.empty();
    } catch (FileFormatException | OutOfMemoryError tooLong) {
      throw new IOException(file + " is too large to read", tooLong);
    }
  }

  private static String textOf(Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    try (InputStream bytes = Files.newInputStream(file)) {
      LineReader lines = LineReader.of(bytes, LONGEST_LINE);
      while (lines.advance()) {
        text.append(lines.line()).append(lines.lineEnded() ? "\n" : "");
      }
    }
    return text.toString();
  }
}
