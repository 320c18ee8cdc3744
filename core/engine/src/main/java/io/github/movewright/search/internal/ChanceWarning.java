package io.github.movewright.search.internal;

import java.util.HashSet;
import java.util.Set;
import java.util.logging.Logger;

/** Tells a game's author, once for each class, that the computer can see its coming rolls. */
final class ChanceWarning {
  private static final String LOGGER = "io.github.movewright.search";
  private static final Set<String> WARNED = new HashSet<>();

  private ChanceWarning() {}

  static synchronized void logOnce(String gameClass) {
    if (WARNED.add(gameClass)) {
      Logger.getLogger(LOGGER)
          .warning(
              gameClass
                  + " draws from a Chance during play, so the computer can see its coming rolls. To"
                  + " make it play fair, implement ChanceGame: add withChance(state, chance), which"
                  + " returns the state with that generator in place of its own.");
    }
  }
}
