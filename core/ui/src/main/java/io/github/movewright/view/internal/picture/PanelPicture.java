package io.github.movewright.view.internal.picture;

import io.github.movewright.view.Picture;
import java.util.Objects;

/** One layout of a panel's picture, with the size of the rectangle that must be in sight. */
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
