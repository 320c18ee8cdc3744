package io.github.movewright.view;

import java.time.Duration;

/**
 * A tone, played where there is sound.
 *
 * @param hertz its pitch, from 20 to 20,000
 * @param length how long it lasts, at most five seconds
 */
public record Cue(int hertz, Duration length) {
  /** Checks that the tone can be heard and soon ends. */
  public Cue {
    if (hertz < 20 || hertz > 20_000) {
      throw new IllegalArgumentException("a cue is from 20 to 20000 Hz, but got " + hertz);
    }
    if (length.isNegative() || length.compareTo(Duration.ofSeconds(5)) > 0) {
      throw new IllegalArgumentException("a cue lasts from 0 to 5 seconds, but got " + length);
    }
  }
}
