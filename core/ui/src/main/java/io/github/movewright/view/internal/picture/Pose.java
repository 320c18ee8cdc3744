package io.github.movewright.view.internal.picture;

/** All of a part that changes while it glides. */
public record Pose(Transform transform, double opacity) {
  /** In place, and solid. */
  public static final Pose NONE = new Pose(Transform.NONE, 1);

  /** Returns the pose that applies another first, and then this one. */
  public Pose after(Pose inner) {
    return new Pose(transform.after(inner.transform), opacity * inner.opacity);
  }

  /** Returns the pose a share of the way to another. */
  public Pose towards(Pose other, double share) {
    return new Pose(
        transform.towards(other.transform, share), opacity + (other.opacity - opacity) * share);
  }
}
