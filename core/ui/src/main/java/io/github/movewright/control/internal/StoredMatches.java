package io.github.movewright.control.internal;

import io.github.movewright.control.Storage;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;

/** Saved matches as texts in a {@link Storage}. */
public record StoredMatches(Storage storage, boolean isShared) implements MatchStore {
  /** Shares a storage. */
  public StoredMatches(Storage storage) {
    this(storage, true);
  }

  private static final String ENDING = ".replay";

  @Override
  public boolean exists(String name) throws IOException {
    return storage.read(stored(name)).isPresent();
  }

  @Override
  public void write(String name, Match<?, ?> match) throws IOException {
    storage.write(stored(name), match.toText());
  }

  @Override
  public Match<?, ?> read(String name, MatchReader<?, ?> reader) throws IOException {
    return reader.parse(
        storage
            .read(stored(name))
            .orElseThrow(() -> new IOException("nothing is saved as " + name)));
  }

  // The ending keeps a saved game from replacing a pack's progress.
  private String stored(String name) throws IOException {
    if (!isShared) {
      return name;
    }
    if (!name.matches("[A-Za-z0-9-][A-Za-z0-9.-]*")) {
      throw new IOException("a name is made of letters, digits, dots and hyphens");
    }
    return name.endsWith(ENDING) ? name : name + ENDING;
  }
}
