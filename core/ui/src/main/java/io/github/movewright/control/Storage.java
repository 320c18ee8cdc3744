package io.github.movewright.control;

import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Texts that outlast a run, by name: the games in play, progress in packs, and saved games. A name
 * is made of ASCII letters, digits, dots and hyphens, and does not start with a dot, so it can
 * serve as a file's name.
 */
public interface Storage {
  /** Says that there is no room for a text. Finished games are then deleted to make some. */
  final class FullException extends IOException {
    private static final long serialVersionUID = 1;

    /** Takes the words for the player, such as "the disk is full". */
    public FullException(String message) {
      super(message);
    }
  }

  /** Returns what was last written under a name, if anything was. */
  Optional<String> read(String name) throws IOException;

  /**
   * Replaces the text under a name, best all at once.
   *
   * @throws FullException if there is no room, and the text is as it was
   */
  void write(String name, String text) throws IOException;

  /**
   * Replaces a text by a function of it, in which a missing text is an empty one. The function does
   * not use the storage. By default this holds the storage's monitor; if other processes share the
   * texts, override it to keep them out too.
   */
  default void update(String name, UnaryOperator<String> change) throws IOException {
    synchronized (this) {
      String before = read(name).orElse("");
      String after = change.apply(before);
      if (!after.equals(before)) {
        write(name, after);
      }
    }
  }

  /** Gives up the room of a text, if there is one. By default this writes an empty text. */
  default void delete(String name) throws IOException {
    write(name, "");
  }
}
