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

  private Progress(long states, int depth, Duration elapsed) {
    this.states = states;
    this.depth = depth;
    this.elapsed = Objects.requireNonNull(elapsed, "elapsed");
  }

  /** Returns the progress of a search of your own that keeps no {@link Budget}. */
  public static Progress of(long states, int depth, Duration elapsed) {
    return new Progress(states, depth, elapsed);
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

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Progress that
        && states == that.states
        && depth == that.depth
        && elapsed.equals(that.elapsed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(states, depth, elapsed);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%,d states, depth %,d, %.1f s", states, depth, elapsed.toMillis() / 1000.0);
  }
}
