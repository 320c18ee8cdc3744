package io.github.movewright.search;

import java.time.Duration;
import java.util.Locale;

/**
 * How far a search has got.
 *
 * @param states the states, cells or partial placements that it has looked at
 * @param depth the most moves, steps or items that it has gone from its start
 * @param elapsed the time since it began
 */
public record Progress(long states, int depth, Duration elapsed) {
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%,d states, depth %,d, %.1f s", states, depth, elapsed.toMillis() / 1000.0);
  }
}
