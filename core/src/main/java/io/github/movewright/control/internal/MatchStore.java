package io.github.movewright.control.internal;

import io.github.movewright.match.Match;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.util.Optional;

/** Where Save puts a match and Open finds one, by name. */
public interface MatchStore {
  /** Returns whether writing would replace something other than what was last saved or opened. */
  boolean wouldReplace(String name, Optional<String> lastUsed);

  /** Saves a match. */
  void write(String name, Match<?, ?> match) throws IOException;

  /** Loads a match, which may be one of the game that is open. */
  ShownMatch<?, ?> read(String name, Presentation<?, ?> open) throws IOException;
}
