package io.github.movewright.view.internal.picture;

import io.github.movewright.view.draw.Columns;

/** A line of printable text, centred on 0,0. */
public record Lettering(String text) implements Primitive {
  /** All text has this size and is scaled from it, since fonts are poor at sizes such as 0.3. */
  public static final int SIZE = 20;

  /** Returns a guess, as the font is the front end's. */
  @Override
  public Bounds bounds() {
    double half = Columns.width(text) * SIZE * 0.3;
    return new Bounds(-half, -SIZE / 2.0, half, SIZE / 2.0);
  }
}
