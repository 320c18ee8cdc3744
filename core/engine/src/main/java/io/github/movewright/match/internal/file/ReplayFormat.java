package io.github.movewright.match.internal.file;

import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.internal.MatchRules;

/** The version and the limits of the replay file, which its writer and its reader both obey. */
public final class ReplayFormat {
  static final int VERSION = 2;

  public static final int LONGEST_LINE = 1_000_000;
  static final int MOST_SETTINGS = 1000;
  static final int MOST_HEADER_CHARACTERS = 16_000_000;
  static final int MOST_CHARACTERS = 250_000_000;
  static final int MOST_MOVES = 10_000_000;
  static final int MOST_NOTES = 1_000_000;
  static final long MOST_TICKS_SPENT = 1_000_000_000_000L;
  static final int TOP_TURN_BASED_RATE = 1000;

  // Each tick of a real-time game has to be played, while a turn-based stamp costs nothing.
  private static final long LAST_REAL_TIME_TICK = 10_000_000;
  private static final long LAST_TURN_BASED_TICK = 1_000_000_000_000L;

  private ReplayFormat() {}

  static String idOf(Game<?, ?> game) {
    return game instanceof NotatedGame<?, ?> notated
        ? notated.id()
        : game.getClass().getSimpleName();
  }

  static int rulesVersionOf(Game<?, ?> game) {
    return game instanceof NotatedGame<?, ?> notated ? notated.rulesVersion() : 1;
  }

  static long lastTick(MatchRules<?, ?> rules) {
    return rules.isRealTime() ? LAST_REAL_TIME_TICK : LAST_TURN_BASED_TICK;
  }
}
