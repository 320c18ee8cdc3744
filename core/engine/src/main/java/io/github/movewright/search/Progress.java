package io.github.movewright.search;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;

/**
 * How far a search has got.
 *
 * @param states the number of states, cells or partial placements that it has looked at
 * @param depth the most moves, steps or items that it has gone from its start
 * @param elapsed the time since it began
 * @param words the search's own words for how far it has got, which may be empty. If there are any,
 *     they stand for the counts in {@link #toString}.
 */
public record Progress(long states, int depth, Duration elapsed, String words) {
  /** Refuses nulls. */
  public Progress {
    Objects.requireNonNull(elapsed, "elapsed");
    Objects.requireNonNull(words, "words");
  }

  /** Returns the progress of a search of your own that keeps no {@link Budget}. */
  public static Progress of(long states, int depth, Duration elapsed) {
    return new Progress(states, depth, elapsed, "");
  }

  @Override
  public String toString() {
    double seconds = elapsed.toMillis() / 1000.0;
    return words.isEmpty()
        ? String.format(Locale.ROOT, "%,d states, depth %,d, %.1f s", states, depth, seconds)
        : String.format(Locale.ROOT, "%s (%.1f s)", words, seconds);
  }
}
