package io.github.movewright.player.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.movewright.control.Storage;
import io.github.movewright.game.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A storage with a file for each name, in a folder that is made when something is first written.
 * Any number of threads and processes may share it, since a file is replaced all at once.
 */
record FolderStorage(Path folder) implements Storage {
  /** A disk refuses a file a little before its last bytes are taken. */
  private static final int SLACK_BYTES = 65_536;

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
  public Optional<Set<String>> names() throws IOException {
    if (!Files.isDirectory(folder)) {
      return Optional.of(Set.of());
    }
    try (Stream<Path> files = Files.list(folder)) {
      return Optional.of(
          files.map(file -> file.getFileName().toString()).collect(Collectors.toSet()));
    } catch (UncheckedIOException fault) {
      throw new IOException(fault.getMessage(), fault);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(folder.resolve(name));
  }

  @Override
  public void write(String name, String text) throws IOException {
    if (Files.isRegularFile(folder)) {
      throw new IOException(folder + " is a file, not a folder");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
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
