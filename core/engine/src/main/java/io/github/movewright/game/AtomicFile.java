package io.github.movewright.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces a file all at once, as {@code Match.save} does, so that a failure or a crash never
 * leaves half of it: {@code AtomicFile.write(file, out -> out.write(text))}.
 */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  /** What goes into the file. */
  public interface Content {
    /** Writes all of it, and leaves the writer open. */
    void writeTo(Writer out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Writes a file in UTF-8, or leaves it as it was. The text goes to a draft beside it, {@code
   * .movewright-*.tmp}, which is flushed to the disk and renamed. A crash can leave that draft.
   * Symbolic links are followed and POSIX permissions kept.
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = behindLinks(file);
    requireReplaceable(file, target);
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".movewright-" + unique + ".tmp");
    // Saving is what a program does when it is told to stop, and an interrupt would end the write.
    boolean interrupted = Thread.interrupted();
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        copyPermissions(target, draft);
        Writer out = new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      Files.deleteIfExists(draft);
    }
  }

  // Renaming onto a link would replace the link, and leave the file it names as it was.
  private static Path behindLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "too many symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void requireReplaceable(Path file, Path target) throws IOException {
    Path folder = target.getParent();
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    }
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    if (!Files.isWritable(folder) || (Files.exists(target) && !Files.isWritable(target))) {
      throw new AccessDeniedException(file.toString(), null, "it or its folder is read-only");
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView draft = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (draft != null && Files.exists(from)) {
      draft.setPermissions(Files.getPosixFilePermissions(from));
    }
  }
}
