package io.github.movewright.view.internal.picture;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.picture.PictureNode.Identity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Turns the tree of a picture into a list of parts, in the order in which they are painted. */
final class Flattener {
  /** What the elements of one part share. */
  private record Owner(Identity identity, Pose pose) {}

  private final List<Part> parts = new ArrayList<>();
  private final List<Element> elements = new ArrayList<>();
  // What is left to do, with the next thing first. Pictures nest deeper than calls can.
  private final Deque<Runnable> tasks = new ArrayDeque<>();
  private Owner owner = new Owner(Identity.NONE, Pose.NONE);

  private Flattener() {}

  static List<Part> partsOf(PictureNode root) {
    Flattener flattener = new Flattener();
    flattener.visit(root, Pose.NONE, Brush.UNSET);
    while (!flattener.tasks.isEmpty()) {
      flattener.tasks.pop().run();
    }
    flattener.endPart();
    return List.copyOf(flattener.parts);
  }

  /** Adds a node, given the pose of its parent within the present owner. */
  private void visit(PictureNode node, Pose parent, Brush inherited) {
    Brush brush = node.brush.over(inherited);
    Pose pose = parent.after(node.pose);
    Identity own = node.identity;
    if (own.id() == null && own.cell() == null) {
      visitContent(node, pose, brush);
      return;
    }
    Owner outer = owner;
    Identity around = outer.identity();
    Cell cell = own.cell() == null ? around.cell() : own.cell();
    endPart();
    tasks.push(
        () -> {
          endPart();
          owner = outer;
        });
    if (own.id() == null && around.id() != null) {
      // It moves with the part round it.
      owner = new Owner(new Identity(around.id(), cell, around.waypoints()), outer.pose());
      visitContent(node, pose, brush);
    } else {
      Transform placing = outer.pose().after(parent).transform();
      List<Vector> waypoints = own.waypoints().stream().map(placing::apply).toList();
      owner = new Owner(new Identity(own.id(), cell, waypoints), outer.pose().after(pose));
      visitContent(node, Pose.NONE, brush);
    }
  }

  private void visitContent(PictureNode node, Pose pose, Brush brush) {
    Primitive primitive = node.content.primitive();
    if (primitive != null) {
      elements.add(
          new Element(primitive, pose.transform(), brush, pose.opacity(), node.content.isLine()));
    }
    List<PictureNode> children = node.content.children();
    for (int place = children.size() - 1; place >= 0; place--) {
      PictureNode child = children.get(place);
      tasks.push(() -> visit(child, pose, brush));
    }
  }

  private void endPart() {
    if (!elements.isEmpty()) {
      Identity known = owner.identity();
      Bounds bounds = elements.stream().map(Element::bounds).reduce(Bounds.NONE, Bounds::plus);
      parts.add(
          new Part(
              known.id(),
              known.cell(),
              owner.pose(),
              known.waypoints(),
              List.copyOf(elements),
              bounds));
      elements.clear();
    }
  }
}
