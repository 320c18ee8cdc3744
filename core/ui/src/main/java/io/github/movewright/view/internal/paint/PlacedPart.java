package io.github.movewright.view.internal.paint;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.internal.picture.Bounds;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.Pose;
import java.util.Optional;

/**
 * A part of a picture or a sprite, in pixels.
 *
 * @param ink the colour of what has none of its own
 * @param clip where it is cut off, unless it has an id and so may travel
 * @param span the pixels that make a long journey in its panel
 * @param isHeld whether the player is carrying it
 */
public record PlacedPart(Part part, int panel, Colour ink, Box clip, double span, boolean isHeld) {
  /** Makes a part that nobody carries. */
  public PlacedPart(Part part, int panel, Colour ink, Box clip, double span) {
    this(part, panel, ink, clip, span, false);
  }

  /** Returns this part in another pose. */
  public PlacedPart withPose(Pose pose) {
    return new PlacedPart(part.withPose(pose), panel, ink, clip, span, isHeld);
  }

  /** Returns whether anything of it must be cut off. */
  public boolean isClipped() {
    return part.id() == null && !Bounds.of(clip).contains(part.bounds());
  }

  /** Returns the cell that a click on it means, if any. */
  public Optional<Cursor> cursor() {
    return Optional.ofNullable(part.cell()).map(cell -> new Cursor(panel, cell));
  }
}
