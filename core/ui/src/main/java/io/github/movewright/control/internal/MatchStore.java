package io.github.movewright.control.internal;

import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;

/** Where Save puts a match and Open finds one, by the name that the player gives. */
public interface MatchStore {
  /** Returns whether writing would replace something. */
  boolean exists(String name) throws IOException;

  /** Saves a match. */
  void write(String name, Match<?, ?> match) throws IOException;

  /** Loads a match with a reader. */
  Match<?, ?> read(String name, MatchReader<?, ?> reader) throws IOException;
}
