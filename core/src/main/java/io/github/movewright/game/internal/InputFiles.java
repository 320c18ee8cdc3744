package io.github.movewright.game.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens the files that users name. */
public final class InputFiles {
  private InputFiles() {}

  /** Opens a file. A folder would open too, and fail later with a message that lacks its name. */
  public static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "is a folder, not a file");
    }
    return Files.newInputStream(file);
  }
}
