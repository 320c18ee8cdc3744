package io.github.movewright.control;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;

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
   * Returns the names of all texts, or nothing if they cannot be listed, which is the default. If
   * several processes share the texts, override this and {@link #delete}: then they need no lock,
   * since none writes over another's play. It also spares each move the rewriting of a list of all
   * names.
   */
  default Optional<Set<String>> names() throws IOException {
    return Optional.empty();
  }

  /** Gives up the room of a text, if there is one. By default this writes an empty text. */
  default void delete(String name) throws IOException {
    write(name, "");
  }
}
