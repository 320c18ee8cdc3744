package io.github.movewright.view;

import java.time.Duration;

/**
 * A plain tone, played where there is sound.
 *
 * @param hertz its pitch, from 20 to 20,000
 * @param length how long it lasts, at most five seconds
 */
public record Cue(int hertz, Duration length) {
  /** Refuses a pitch or a length that is out of range. */
  public Cue {
    if (hertz < 20 || hertz > 20_000) {
      throw new IllegalArgumentException("a cue is from 20 to 20000 Hz, but got " + hertz);
    }
    if (length.isNegative() || length.compareTo(Duration.ofSeconds(5)) > 0) {
      throw new IllegalArgumentException("a cue lasts from 0 to 5 seconds, but got " + length);
    }
  }

  /** Returns a tone of a pitch and a length. */
  public static Cue of(int hertz, Duration length) {
    return new Cue(hertz, length);
  }

  @Override
  public String toString() {
    return hertz + " Hz for " + length.toMillis() + " ms";
  }
}
