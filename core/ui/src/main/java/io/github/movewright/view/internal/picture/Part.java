package io.github.movewright.view.internal.picture;

import io.github.movewright.grid.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Elements that follow each other in a picture and share an id and a cell, so that they move and
 * are clicked as one.
 *
 * @param ownBounds the rectangle that holds the elements, before the pose is applied
 */
public record Part(
    @Nullable Object id,
    @Nullable Cell cell,
    Pose pose,
    List<Vector> waypoints,
    List<Element> elements,
    Bounds ownBounds) {
  /** Returns this part as it lies once its whole picture has been given a pose. */
  public Part within(Pose outer) {
    List<Vector> moved = waypoints.stream().map(outer.transform()::apply).toList();
    return new Part(id, cell, outer.after(pose), moved, elements, ownBounds);
  }

  /** Returns this part in another pose. */
  public Part withPose(Pose other) {
    return new Part(id, cell, other, waypoints, elements, ownBounds);
  }

  /** Returns the rectangle that holds it. */
  public Bounds bounds() {
    return pose.transform().apply(ownBounds);
  }

  /** Returns whether one of its elements, even an invisible one, lies on a point. */
  public boolean covers(Vector point) {
    Vector own = pose.transform().undo(point);
    return ownBounds.contains(own) && elements.stream().anyMatch(element -> element.covers(own));
  }
}
