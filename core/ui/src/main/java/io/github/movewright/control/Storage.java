package io.github.movewright.control;

import java.io.IOException;
import java.util.Optional;

/** Texts that outlast a run, by name: progress in packs, and saved games. */
public interface Storage {
  /** Returns what was last written under a name, if anything was. */
  Optional<String> read(String name) throws IOException;

  /**
   * Replaces the text under a name, best all at once. A name is made of ASCII letters, digits, dots
   * and hyphens, and does not start with a dot, so it can serve as a file's name.
   */
  void write(String name, String text) throws IOException;
}
