package io.github.movewright.view.internal.picture;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of picture: a primitive or a group, with how it is placed, painted and known. A loop
 * can nest groups to any depth, so nothing walks them by recursion.
 */
public final class PictureNode implements Picture {
  /** What a node draws: a primitive, or else its children. */
  record Content(@Nullable Primitive primitive, boolean isLine, List<PictureNode> children) {}

  /** How a node is known. */
  record Identity(@Nullable Object id, @Nullable Cell cell, List<Vector> waypoints) {
    static final Identity NONE = new Identity(null, null, List.of());
  }

  final Content content;
  final Pose pose;
  final Brush brush;
  final Identity identity;

  // A sprite is shared by many cells and frames, so these are worked out once.
  private volatile @Nullable List<Part> parts;
  private int hash;

  private PictureNode(Content content, Pose pose, Brush brush, Identity identity) {
    this.content = content;
    this.pose = pose;
    this.brush = brush;
    this.identity = identity;
  }

  private PictureNode(Content content) {
    this(content, Pose.NONE, Brush.UNSET, Identity.NONE);
  }

  /** Returns the picture of one primitive. */
  public static Picture of(Primitive primitive) {
    return new PictureNode(new Content(primitive, false, List.of()));
  }

  /** Returns the picture of an outline that is never filled. */
  public static Picture line(BezierPath outline) {
    return new PictureNode(new Content(outline, true, List.of()));
  }

  /** Returns a group, in a time that does not depend on what its pictures hold. */
  public static Picture group(List<? extends Picture> pictures) {
    List<PictureNode> children = new ArrayList<>(pictures.size());
    for (Picture picture : pictures) {
      PictureNode node = (PictureNode) Objects.requireNonNull(picture, "a part of a picture");
      // A copy, so that a picture that grows with each frame does not keep every frame's parts.
      children.add(node.content.primitive() == null ? node.with(node.identity) : node);
    }
    return new PictureNode(new Content(null, false, children));
  }

  /** Returns a picture's parts, from the bottom up. */
  public static List<Part> partsOf(Picture picture) {
    PictureNode node = (PictureNode) picture;
    List<Part> known = node.parts;
    if (known == null) {
      known = Flattener.partsOf(node);
      node.parts = known;
    }
    return known;
  }

  @Override
  public Picture withFill(Colour colour) {
    return with(new Brush(Paint.of(colour), null, 1, false, false));
  }

  @Override
  public Picture withFill(int rgb) {
    return with(new Brush(Paint.of(rgb), null, 1, false, false));
  }

  @Override
  public Picture withStroke(Colour colour, double width) {
    return with(new Brush(null, Paint.of(colour), Numbers.size("a width", width), false, false));
  }

  @Override
  public Picture withStroke(int rgb, double width) {
    return with(new Brush(null, Paint.of(rgb), Numbers.size("a width", width), false, false));
  }

  @Override
  public Picture withOpacity(double opacity) {
    if (!(opacity >= 0 && opacity <= 1)) {
      throw new IllegalArgumentException("an opacity is from 0 to 1, but got " + opacity);
    }
    return new PictureNode(content, new Pose(pose.transform(), opacity), brush, identity);
  }

  @Override
  public Picture bold() {
    return with(new Brush(null, null, 1, true, false));
  }

  @Override
  public Picture alignedLeft() {
    return with(new Brush(null, null, 1, false, true));
  }

  @Override
  public Picture moved(double right, double down) {
    return with(Transform.of(Numbers.finite("x", right), Numbers.finite("y", down), 1));
  }

  @Override
  public Picture scaled(double factor) {
    return with(Transform.of(0, 0, Numbers.positive("a scale or a size of text", factor)));
  }

  @Override
  public Picture turned(double degrees) {
    return with(new Transform(0, 0, Numbers.finite("an angle", degrees), 1, false));
  }

  @Override
  public Picture mirrored() {
    return with(new Transform(0, 0, 0, 1, true));
  }

  @Override
  public Picture withCell(Cell cell) {
    return with(
        new Identity(identity.id(), Objects.requireNonNull(cell, "cell"), identity.waypoints()));
  }

  @Override
  public Picture withId(Object id) {
    return with(
        new Identity(Objects.requireNonNull(id, "id"), identity.cell(), identity.waypoints()));
  }

  @Override
  public Picture withWaypoint(double x, double y) {
    List<Vector> more = new ArrayList<>(identity.waypoints());
    more.add(new Vector(Numbers.finite("x", x), Numbers.finite("y", y)));
    return with(new Identity(identity.id(), identity.cell(), more));
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // only a short cut past what two pictures share
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PictureNode that)) {
      return false;
    }
    Deque<PictureNode> ours = new ArrayDeque<>(List.of(this));
    Deque<PictureNode> theirs = new ArrayDeque<>(List.of(that));
    while (!ours.isEmpty() && ours.size() == theirs.size()) {
      PictureNode one = ours.removeLast();
      PictureNode two = theirs.removeLast();
      if (!one.isLikeApartFromChildren(two)) {
        return false;
      }
      if (one.content != two.content) {
        ours.addAll(one.children());
        theirs.addAll(two.children());
      }
    }
    return ours.size() == theirs.size();
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      int all = 0;
      for (Deque<PictureNode> left = new ArrayDeque<>(List.of(this)); !left.isEmpty(); ) {
        PictureNode node = left.removeLast();
        all =
            31 * all + Objects.hash(node.content.primitive(), node.pose, node.brush, node.identity);
        left.addAll(node.children());
      }
      hash = all;
    }
    return hash;
  }

  @Override
  public String toString() {
    return identity.id() == null ? "a picture" : "a picture of " + identity.id();
  }

  /**
   * Returns the children from the top down, with each bare group among them dissolved into its own.
   */
  private List<PictureNode> children() {
    List<PictureNode> children = new ArrayList<>();
    for (Deque<PictureNode> left = new ArrayDeque<>(content.children()); !left.isEmpty(); ) {
      PictureNode node = left.removeLast();
      if (node.isBareGroup()) {
        left.addAll(node.content.children());
      } else {
        children.add(node);
      }
    }
    return children;
  }

  private boolean isLikeApartFromChildren(PictureNode that) {
    return pose.equals(that.pose)
        && brush.equals(that.brush)
        && identity.equals(that.identity)
        && content.isLine() == that.content.isLine()
        && Objects.equals(content.primitive(), that.content.primitive());
  }

  private boolean isBareGroup() {
    return content.primitive() == null
        && pose.equals(Pose.NONE)
        && brush.equals(Brush.UNSET)
        && identity.equals(Identity.NONE);
  }

  private Picture with(Brush change) {
    return new PictureNode(content, pose, change.over(brush), identity);
  }

  private Picture with(Transform change) {
    return new PictureNode(content, new Pose(change, 1).after(pose), brush, identity);
  }

  private PictureNode with(Identity other) {
    return new PictureNode(content, pose, brush, other);
  }
}
