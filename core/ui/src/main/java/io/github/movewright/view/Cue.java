package io.github.movewright.view;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A tone, played where there is sound. Immutable. */
public final class Cue {
  private final int hertz;
  private final Duration length;

  private Cue(int hertz, Duration length) {
    this.hertz = hertz;
    this.length = length;
  }

  /**
   * Returns a plain tone.
   *
   * @param hertz its pitch, from 20 to 20,000
   * @param length how long it lasts, at most five seconds
   */
  public static Cue of(int hertz, Duration length) {
    if (hertz < 20 || hertz > 20_000) {
      throw new IllegalArgumentException("a cue is from 20 to 20000 Hz, but got " + hertz);
    }
    if (length.isNegative() || length.compareTo(Duration.ofSeconds(5)) > 0) {
      throw new IllegalArgumentException("a cue lasts from 0 to 5 seconds, but got " + length);
    }
    return new Cue(hertz, length);
  }

  /** Returns the pitch. */
  public int hertz() {
    return hertz;
  }

  /** Returns how long it lasts. */
  public Duration length() {
    return length;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Cue that && hertz == that.hertz && length.equals(that.length);
  }

  @Override
  public int hashCode() {
    return 31 * hertz + length.hashCode();
  }

  @Override
  public String toString() {
    return hertz + " Hz for " + length.toMillis() + " ms";
  }
}
