package io.github.movewright.view.internal.picture;

import io.github.movewright.view.draw.Outline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edge of a shape, as straight lines and cubic Bézier curves. An immutable value. */
public final class BezierPath implements Primitive, Outline {
  /** A cubic curve with its handles this far out is a quarter circle, to 3 parts in 10,000. */
  private static final double KAPPA = 0.5522847498;

  private static final int CHORDS = 12;

  /**
   * One command of SVG path data.
   *
   * @param command {@code M} or {@code L} with one point, {@code C} with three, or {@code Z}
   */
  record Segment(char command, List<Vector> points) {
    static Segment of(char command, double... coordinates) {
      List<Vector> points = new ArrayList<>();
      for (int index = 0; index < coordinates.length; index += 2) {
        points.add(
            new Vector(
                Numbers.finite("x", coordinates[index]),
                Numbers.finite("y", coordinates[index + 1])));
      }
      return new Segment(command, points);
    }
  }

  private final List<Segment> segments;
  private final Bounds bounds;
  private final int hash;
  private @Nullable String data;

  BezierPath(List<Segment> segments) {
    this.segments = List.copyOf(segments);
    Bounds all = Bounds.NONE;
    for (List<Vector> corners : polylines()) {
      for (Vector corner : corners) {
        all = all.plus(corner);
      }
    }
    bounds = all;
    hash = this.segments.hashCode();
  }

  /** Returns a rectangle from 0,0, with rounded corners. */
  public static BezierPath rectangle(double width, double height, double radius) {
    double w = Numbers.size("a width", width);
    double h = Numbers.size("a height", height);
    double r = Math.min(Numbers.size("a radius", radius), Math.min(w, h) / 2);
    if (r == 0) {
      return through(new double[] {0, 0, w, 0, w, h, 0, h}, true);
    }
    double k = r * (1 - KAPPA);
    return new BezierPath(
        List.of(
            Segment.of('M', r, 0),
            Segment.of('L', w - r, 0),
            Segment.of('C', w - k, 0, w, k, w, r),
            Segment.of('L', w, h - r),
            Segment.of('C', w, h - k, w - k, h, w - r, h),
            Segment.of('L', r, h),
            Segment.of('C', k, h, 0, h - k, 0, h - r),
            Segment.of('L', 0, r),
            Segment.of('C', 0, k, k, 0, r, 0),
            Segment.of('Z')));
  }

  /** Returns an ellipse round 0,0. */
  public static BezierPath ellipse(double radiusX, double radiusY) {
    double x = Numbers.size("a radius", radiusX);
    double y = Numbers.size("a radius", radiusY);
    return new BezierPath(
        List.of(
            Segment.of('M', x, 0),
            Segment.of('C', x, y * KAPPA, x * KAPPA, y, 0, y),
            Segment.of('C', -x * KAPPA, y, -x, y * KAPPA, -x, 0),
            Segment.of('C', -x, -y * KAPPA, -x * KAPPA, -y, 0, -y),
            Segment.of('C', x * KAPPA, -y, x, -y * KAPPA, x, 0),
            Segment.of('Z')));
  }

  /** Returns the straight lines through points, given as x, y, x, y and so on. */
  public static BezierPath through(double[] points, boolean closed) {
    if (points.length < 4 || points.length % 2 == 1) {
      throw new IllegalArgumentException(
          "give an x and a y for each of two or more points, but got "
              + points.length
              + " numbers");
    }
    List<Segment> segments = new ArrayList<>();
    for (int index = 0; index < points.length; index += 2) {
      segments.add(Segment.of(index == 0 ? 'M' : 'L', points[index], points[index + 1]));
    }
    if (closed) {
      segments.add(Segment.of('Z'));
    }
    return new BezierPath(segments);
  }

  @Override
  public void trace(ToPoint moveTo, ToPoint lineTo, Curve curveTo, Runnable close) {
    for (Segment segment : segments) {
      List<Vector> at = segment.points();
      switch (segment.command()) {
        case 'M' -> moveTo.to(at.get(0).x(), at.get(0).y());
        case 'L' -> lineTo.to(at.get(0).x(), at.get(0).y());
        case 'C' ->
            curveTo.to(
                at.get(0).x(),
                at.get(0).y(),
                at.get(1).x(),
                at.get(1).y(),
                at.get(2).x(),
                at.get(2).y());
        default -> close.run();
      }
    }
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  /** Returns whether a fill covers a point, by the non-zero winding rule. */
  boolean encloses(Vector point) {
    int winding = 0;
    for (List<Vector> corners : polylines()) {
      Vector from = corners.get(corners.size() - 1);
      for (Vector to : corners) {
        if ((from.y() <= point.y()) != (to.y() <= point.y())
            && from.towards(to, (point.y() - from.y()) / (to.y() - from.y())).x() > point.x()) {
          winding += to.y() > from.y() ? 1 : -1;
        }
        from = to;
      }
    }
    return winding != 0;
  }

  /** Returns whether the edge comes within a distance of a point. */
  boolean passes(Vector point, double distance) {
    for (List<Vector> corners : polylines()) {
      for (int index = 1; index < corners.size(); index++) {
        if (nearest(corners.get(index - 1), corners.get(index), point).distanceTo(point)
            <= distance) {
          return true;
        }
      }
    }
    return false;
  }

  private static Vector nearest(Vector from, Vector to, Vector point) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double along = (point.x() - from.x()) * dx + (point.y() - from.y()) * dy;
    return along <= 0 ? from : from.towards(to, Math.min(along / (dx * dx + dy * dy), 1));
  }

  private List<List<Vector>> polylines() {
    List<List<Vector>> all = new ArrayList<>();
    List<Vector> corners = new ArrayList<>();
    for (Segment segment : segments) {
      if (segment.command() == 'M') {
        corners = new ArrayList<>();
        all.add(corners);
      }
      switch (segment.command()) {
        case 'Z' -> corners.add(corners.get(0));
        case 'C' -> addChords(corners, segment.points());
        default -> corners.add(segment.points().get(0));
      }
    }
    return all;
  }

  // De Casteljau's construction.
  private static void addChords(List<Vector> corners, List<Vector> curve) {
    Vector start = corners.get(corners.size() - 1);
    for (int chord = 1; chord <= CHORDS; chord++) {
      double t = (double) chord / CHORDS;
      Vector middle = curve.get(0).towards(curve.get(1), t);
      Vector early = start.towards(curve.get(0), t).towards(middle, t);
      corners.add(early.towards(middle.towards(curve.get(1).towards(curve.get(2), t), t), t));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BezierPath that && hash == that.hash && segments.equals(that.segments);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns this outline as SVG path data. */
  @Override
  public String toString() {
    String known = data;
    if (known == null) {
      StringBuilder text = new StringBuilder();
      for (Segment segment : segments) {
        char before = segment.command();
        for (Vector point : segment.points()) {
          text.append(before).append(Numbers.brief(point.x()) + " " + Numbers.brief(point.y()));
          before = ' ';
        }
        text.append(segment.command() == 'Z' ? "Z" : "");
      }
      known = text.toString();
      data = known;
    }
    return known;
  }
}
