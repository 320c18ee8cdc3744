package io.github.movewright.control.internal;

import io.github.movewright.match.Match;
import java.io.IOException;

/** A place in which the match in play is kept as it goes. */
public interface Autosave {
  /** Takes on another match. The one before it must have been saved. */
  void follow(Match<?, ?> match);

  /** Writes the match as it stands. */
  void save() throws IOException;
}
