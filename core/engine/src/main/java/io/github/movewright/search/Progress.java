package io.github.movewright.search;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How far a search has got. Immutable. */
public final class Progress {
  private final long states;
  private final int depth;
  private final Duration elapsed;
  private final String words;

  private Progress(long states, int depth, Duration elapsed, String words) {
    this.states = states;
    this.depth = depth;
    this.elapsed = Objects.requireNonNull(elapsed, "elapsed");
    this.words = Objects.requireNonNull(words, "words");
  }

  /** Returns the progress of a search of your own that keeps no {@link Budget}. */
  public static Progress of(long states, int depth, Duration elapsed) {
    return new Progress(states, depth, elapsed, "");
  }

  Progress withWords(String words) {
    return new Progress(states, depth, elapsed, words);
  }

  /** Returns the number of states, cells or partial placements that it has looked at. */
  public long states() {
    return states;
  }

  /** Returns the most moves, steps or items that it has gone from its start. */
  public int depth() {
    return depth;
  }

  /** Returns the time since it began. */
  public Duration elapsed() {
    return elapsed;
  }

  /**
   * Returns the search's own words for how far it has got, which may be empty. If there are any,
   * they stand for the counts in {@link #toString}.
   */
  public String words() {
    return words;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Progress that
        && states == that.states
        && depth == that.depth
        && elapsed.equals(that.elapsed)
        && words.equals(that.words);
  }

  @Override
  public int hashCode() {
    return Objects.hash(states, depth, elapsed, words);
  }

  @Override
  public String toString() {
    double seconds = elapsed.toMillis() / 1000.0;
    return words.isEmpty()
        ? String.format(Locale.ROOT, "%,d states, depth %,d, %.1f s", states, depth, seconds)
        : String.format(Locale.ROOT, "%s (%.1f s)", words, seconds);
  }
}
