package io.github.movewright.view.internal.picture;

import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A colour that the palette chooses a shade for, or else an exact shade. */
public record Paint(@Nullable Colour colour, int rgb) {
  /** Returns the paint of a colour. */
  public static Paint of(Colour colour) {
    return new Paint(Objects.requireNonNull(colour, "colour"), 0);
  }

  /** Returns the shade that this is in a palette. */
  public int shadeIn(Palette palette) {
    return colour == null ? rgb : palette.of(colour);
  }

  static Paint of(int rgb) {
    if (rgb >>> 24 != 0) {
      throw new IllegalArgumentException(
          "a shade is 0xRRGGBB, with no opacity in it, but got 0x" + Integer.toHexString(rgb));
    }
    return new Paint(null, rgb);
  }
}
