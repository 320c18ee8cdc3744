package io.github.movewright.view.internal.picture;

import io.github.movewright.view.Colour;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A colour that the palette chooses a shade for, or else an exact shade. */
public record Pigment(@Nullable Colour colour, int rgb) {
  /** Returns the pigment of a colour. */
  public static Pigment of(Colour colour) {
    return new Pigment(Objects.requireNonNull(colour, "colour"), 0);
  }

  static Pigment of(int rgb) {
    if (rgb >>> 24 != 0) {
      throw new IllegalArgumentException(
          "a shade is 0xRRGGBB, with no opacity in it, but got 0x" + Integer.toHexString(rgb));
    }
    return new Pigment(null, rgb);
  }
}
