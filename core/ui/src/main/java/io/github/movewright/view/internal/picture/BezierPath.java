package io.github.movewright.view.internal.picture;

import io.github.movewright.view.draw.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The edge of a shape, as straight lines and cubic Bézier curves. An immutable value. */
public final class BezierPath implements Primitive, Outline {
  /** A cubic curve with its handles this far out is a quarter circle, to 3 parts in 10,000. */
  private static final double KAPPA = 0.5522847498;

  private static final int CHORDS = 12;

  /** Collects commands of SVG path data. */
  static final class Builder {
    private final StringBuilder commands = new StringBuilder();
    private double[] coordinates = new double[16];
    private int size;

    /** Adds {@code M} or {@code L} with one point, {@code C} with three, or {@code Z}. */
    Builder add(char command, double... points) {
      commands.append(command);
      if (size + points.length > coordinates.length) {
        coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
      }
      for (int index = 0; index < points.length; index++) {
        coordinates[size++] = Numbers.finite(index % 2 == 0 ? "x" : "y", points[index]);
      }
      return this;
    }

    BezierPath build() {
      return new BezierPath(commands.toString(), Arrays.copyOf(coordinates, size));
    }
  }

  // The walls of a large map are one path of a million points, so a point is no object.
  private final String commands;
  private final double[] coordinates;
  private final Bounds bounds;
  private final int hash;
  private @Nullable String data;

  private BezierPath(String commands, double[] coordinates) {
    this.commands = commands;
    this.coordinates = coordinates;
    Bounds[] all = {Bounds.NONE};
    forEachPolyline(corners -> corners.forEach(corner -> all[0] = all[0].plus(corner)));
    bounds = all[0];
    hash = 31 * commands.hashCode() + Arrays.hashCode(coordinates);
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
    return new Builder()
        .add('M', r, 0)
        .add('L', w - r, 0)
        .add('C', w - k, 0, w, k, w, r)
        .add('L', w, h - r)
        .add('C', w, h - k, w - k, h, w - r, h)
        .add('L', r, h)
        .add('C', k, h, 0, h - k, 0, h - r)
        .add('L', 0, r)
        .add('C', 0, k, k, 0, r, 0)
        .add('Z')
        .build();
  }

  /** Returns an ellipse round 0,0. */
  public static BezierPath ellipse(double radiusX, double radiusY) {
    double x = Numbers.size("a radius", radiusX);
    double y = Numbers.size("a radius", radiusY);
    return new Builder()
        .add('M', x, 0)
        .add('C', x, y * KAPPA, x * KAPPA, y, 0, y)
        .add('C', -x * KAPPA, y, -x, y * KAPPA, -x, 0)
        .add('C', -x, -y * KAPPA, -x * KAPPA, -y, 0, -y)
        .add('C', x * KAPPA, -y, x, -y * KAPPA, x, 0)
        .add('Z')
        .build();
  }

  /** Returns the straight lines through points, given as x, y, x, y and so on. */
  public static BezierPath through(double[] points, boolean closed) {
    if (points.length < 4 || points.length % 2 == 1) {
      throw new IllegalArgumentException(
          "give an x and a y for each of two or more points, but got "
              + points.length
              + " numbers");
    }
    Builder path = new Builder();
    for (int index = 0; index < points.length; index += 2) {
      path.add(index == 0 ? 'M' : 'L', points[index], points[index + 1]);
    }
    return (closed ? path.add('Z') : path).build();
  }

  @Override
  public void trace(ToPoint moveTo, ToPoint lineTo, Curve curveTo, Runnable close) {
    double[] at = coordinates;
    for (int index = 0, next = 0; index < commands.length(); index++) {
      switch (commands.charAt(index)) {
        case 'M' -> moveTo.to(at[next++], at[next++]);
        case 'L' -> lineTo.to(at[next++], at[next++]);
        case 'C' ->
            curveTo.to(at[next++], at[next++], at[next++], at[next++], at[next++], at[next++]);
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
    forEachPolyline(corners -> all.add(List.copyOf(corners)));
    return all;
  }

  /** Gives each connected part as its corners, in a list that is then used again. */
  private void forEachPolyline(Consumer<List<Vector>> action) {
    List<Vector> corners = new ArrayList<>();
    trace(
        (x, y) -> {
          if (!corners.isEmpty()) {
            action.accept(corners);
            corners.clear();
          }
          corners.add(new Vector(x, y));
        },
        (x, y) -> corners.add(new Vector(x, y)),
        (x1, y1, x2, y2, x, y) ->
            addChords(corners, List.of(new Vector(x1, y1), new Vector(x2, y2), new Vector(x, y))),
        () -> corners.add(corners.get(0)));
    action.accept(corners);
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
    return other instanceof BezierPath that
        && hash == that.hash
        && commands.equals(that.commands)
        && Arrays.equals(coordinates, that.coordinates);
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
      trace(
          (x, y) -> write(text, 'M', x, y),
          (x, y) -> write(text, 'L', x, y),
          (x1, y1, x2, y2, x, y) -> write(text, 'C', x1, y1, x2, y2, x, y),
          () -> text.append('Z'));
      known = text.toString();
      data = known;
    }
    return known;
  }

  private static void write(StringBuilder text, char command, double... numbers) {
    for (int index = 0; index < numbers.length; index++) {
      text.append(index == 0 ? command : ' ').append(Numbers.brief(numbers[index]));
    }
  }
}
