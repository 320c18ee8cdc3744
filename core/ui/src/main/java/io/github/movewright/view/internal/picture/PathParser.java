package io.github.movewright.view.internal.picture;

import io.github.movewright.game.Printable;
import java.util.function.BiFunction;

/** Reads SVG path data, and turns its ten commands into moves, lines and cubic curves. */
public final class PathParser {
  private static final String COMMANDS = "MLHVCSQTAZmlhvcsqtaz";

  private final String data;
  private final BezierPath.Builder path = new BezierPath.Builder();
  private int index;
  private Vector start = new Vector(0, 0);
  private Vector pen = start;
  private Vector handle = start;
  private char previous = ' ';

  private PathParser(String data) {
    this.data = data;
  }

  /** Returns the outline that path data describes. */
  public static BezierPath parse(String data) {
    return new PathParser(data).outline();
  }

  private BezierPath outline() {
    char command = next();
    if (command != 'M' && command != 'm') {
      throw expected("M");
    }
    while (index < data.length()) {
      if (COMMANDS.indexOf(next()) >= 0) {
        command = data.charAt(index++);
      } else if (previous == 'Z' || Character.isLetter(next())) {
        throw expected("a command");
      } else if (previous == 'M') {
        command = command == 'M' ? 'L' : 'l';
      }
      obey(Character.toUpperCase(command), command >= 'a' ? pen : new Vector(0, 0));
      next();
    }
    return path.build();
  }

  private void obey(char command, Vector base) {
    if (previous == 'Z' && command != 'M') {
      add('M', start);
    }
    switch (command) {
      case 'M' -> {
        start = point(base);
        add('M', start);
      }
      case 'L' -> add('L', point(base));
      case 'H' -> add('L', new Vector(base.x() + number(), pen.y()));
      case 'V' -> add('L', new Vector(pen.x(), base.y() + number()));
      case 'C' -> cubic(point(base), point(base), point(base));
      case 'S' -> cubic(reflectedAfter("CS"), point(base), point(base));
      case 'Q' -> quadratic(point(base), point(base));
      case 'T' -> quadratic(reflectedAfter("QT"), point(base));
      case 'A' -> arc(Math.abs(number()), Math.abs(number()), number(), base);
      default -> {
        path.add('Z');
        pen = start;
      }
    }
    previous = command;
  }

  private Vector reflectedAfter(String commands) {
    return commands.indexOf(previous) >= 0 ? handle.towards(pen, 2) : pen;
  }

  private void cubic(Vector first, Vector second, Vector end) {
    add('C', first, second, end);
    handle = second;
  }

  private void quadratic(Vector control, Vector end) {
    add('C', pen.towards(control, 2.0 / 3), end.towards(control, 2.0 / 3), end);
    handle = control;
  }

  /** Finds the centre where the ellipse is a unit circle, and goes round it by quarters at most. */
  private void arc(double radiusX, double radiusY, double degrees, Vector base) {
    boolean large = flag();
    boolean clockwise = flag();
    Vector end = point(base);
    if (radiusX == 0 || radiusY == 0 || end.distanceTo(pen) == 0) {
      add('L', end);
      return;
    }
    Transform frame = new Transform(0, 0, degrees, 1, false).withOrigin(pen.towards(end, 0.5));
    Vector from = frame.undo(pen);
    double half = new Vector(from.x() / radiusX, from.y() / radiusY).distanceTo(new Vector(0, 0));
    double rx = radiusX * Math.max(half, 1);
    double ry = radiusY * Math.max(half, 1);
    double x = from.x() / rx;
    double y = from.y() / ry;
    double away = (large == clockwise ? -1 : 1) * Math.sqrt(Math.max(1 / (half * half) - 1, 0));
    Vector centre = new Vector(away * y, -away * x);
    double first = Math.atan2(y - centre.y(), x - centre.x());
    double small = 2 * Math.asin(Math.min(half, 1));
    double sweep = (large ? 2 * Math.PI - small : small) * (clockwise ? 1 : -1);
    int pieces = (int) Math.ceil(Math.abs(sweep) / (Math.PI / 2));
    double reach = 4.0 / 3 * Math.tan(sweep / pieces / 4);
    BiFunction<Integer, Double, Vector> at =
        (piece, ahead) -> {
          double cos = Math.cos(first + sweep * piece / pieces);
          double sin = Math.sin(first + sweep * piece / pieces);
          return frame.apply(
              new Vector(
                  rx * (centre.x() + cos - ahead * sin), ry * (centre.y() + sin + ahead * cos)));
        };
    for (int piece = 1; piece <= pieces; piece++) {
      Vector to = piece == pieces ? end : at.apply(piece, 0.0);
      add('C', at.apply(piece - 1, reach), at.apply(piece, -reach), to);
    }
  }

  private void add(char command, Vector... points) {
    double[] coordinates = new double[2 * points.length];
    for (int point = 0; point < points.length; point++) {
      coordinates[2 * point] = points[point].x();
      coordinates[2 * point + 1] = points[point].y();
    }
    path.add(command, coordinates);
    pen = points[points.length - 1];
  }

  private Vector point(Vector base) {
    return new Vector(base.x() + number(), base.y() + number());
  }

  // Programs that shorten paths write an arc's flags with nothing between them.
  private boolean flag() {
    if (next() != '0' && next() != '1') {
      throw expected("0 or 1");
    }
    return data.charAt(index++) == '1';
  }

  private double number() {
    next();
    int first = index;
    skip("+-");
    boolean whole = digits();
    boolean fraction = skip(".") && digits();
    if (!whole && !fraction) {
      index = first;
      throw expected("a number");
    }
    if (skip("eE")) {
      skip("+-");
      if (!digits()) {
        throw expected("an exponent");
      }
    }
    return Numbers.finite("a path's number", Double.parseDouble(data.substring(first, index)));
  }

  private boolean digits() {
    int first = index;
    while (index < data.length() && data.charAt(index) >= '0' && data.charAt(index) <= '9') {
      index++;
    }
    return index > first;
  }

  private boolean skip(String anyOf) {
    boolean found = index < data.length() && anyOf.indexOf(data.charAt(index)) >= 0;
    index += found ? 1 : 0;
    return found;
  }

  /** Passes over spaces and commas, and returns what follows them, or a space at the end. */
  private char next() {
    while (index < data.length() && " ,\t\r\n".indexOf(data.charAt(index)) >= 0) {
      index++;
    }
    return index < data.length() ? data.charAt(index) : ' ';
  }

  private IllegalArgumentException expected(String what) {
    String found = index < data.length() ? Printable.quoted(data.substring(index)) : "the end";
    return new IllegalArgumentException(
        "expected " + what + " at character " + (index + 1) + " of the path, but got " + found);
  }
}
