package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Storage;
import java.io.IOException;
import java.util.Optional;

/** Saved games among a storage's other texts, under the names that the player gives them. */
public record NamedSaves(Storage storage) implements Storage {
  private static final String ENDING = ".replay";

  @Override
  public Optional<String> read(String name) throws IOException {
    return storage.read(stored(name));
  }

  @Override
  public void write(String name, String text) throws IOException {
    storage.write(stored(name), text);
  }

  // The ending keeps a saved game from replacing any other text.
  private static String stored(String name) throws IOException {
    if (!name.matches("[A-Za-z0-9-][A-Za-z0-9.-]*")) {
      throw new IOException("a name is made of letters, digits, dots and hyphens");
    }
    return name.endsWith(ENDING) ? name : name + ENDING;
  }
}
