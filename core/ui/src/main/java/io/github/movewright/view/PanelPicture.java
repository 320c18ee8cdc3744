package io.github.movewright.view;

import io.github.movewright.view.internal.picture.Numbers;
import java.util.Objects;

/**
 * One layout of a {@linkplain Panel#withPicture panel's picture}.
 *
 * @param width how wide the rectangle is that must be in sight, from 0,0
 * @param height how high that rectangle is
 * @param picture what is drawn
 */
public record PanelPicture(double width, double height, Picture picture) {
  /** Checks that there is a picture, and that both sizes are above zero. */
  public PanelPicture {
    Numbers.positive("a picture's width", width);
    Numbers.positive("a picture's height", height);
    Objects.requireNonNull(picture, "picture");
  }

  /** Returns how many times wider than high it is. */
  public double shape() {
    return width / height;
  }
}
