package io.github.movewright.view;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.picture.BezierPath;
import io.github.movewright.view.internal.picture.Bitmap;
import io.github.movewright.view.internal.picture.Lettering;
import io.github.movewright.view.internal.picture.PathParser;
import io.github.movewright.view.internal.picture.PictureNode;
import java.util.List;

/**
 * A drawing made of shapes, text and images, which is sharp at any size. An immutable value. It
 * becomes a {@linkplain Tile#withSprite tile's sprite} or a {@linkplain Panel#withPicture panel's
 * picture}.
 *
 * <pre>{@code
 * Picture disc = Picture.circle(50, 50, 40).withFill(Colour.RED);
 * Picture piece = Picture.of(disc, Picture.text("K", 50, 50, 40)).withId("red king");
 * }</pre>
 *
 * <p>As in SVG, y grows downwards, later parts lie on top, and a part with no fill or stroke of its
 * own takes that of the picture round it. A shape that has neither is filled in the colour of its
 * tile, or of text. A {@link Colour} suits a light or a dark ground; a number such as {@code
 * 0xFF8800} is that exact shade. A number that is not finite, or a size below zero, is an {@link
 * IllegalArgumentException}.
 */
public sealed interface Picture permits PictureNode {
  /** Returns several pictures as one, from the bottom up. */
  static Picture of(Picture... parts) {
    return of(List.of(parts));
  }

  /** Returns several pictures as one, from the bottom up. */
  static Picture of(List<? extends Picture> parts) {
    return PictureNode.group(parts);
  }

  /** Returns a rectangle, from its top left corner. */
  static Picture rectangle(double x, double y, double width, double height) {
    return rectangle(x, y, width, height, 0);
  }

  /** Returns a rectangle whose corners are rounded by a radius. */
  static Picture rectangle(double x, double y, double width, double height, double radius) {
    return PictureNode.of(BezierPath.rectangle(width, height, radius)).moved(x, y);
  }

  /** Returns a circle round a centre. */
  static Picture circle(double x, double y, double radius) {
    return ellipse(x, y, radius, radius);
  }

  /** Returns an ellipse round a centre. */
  static Picture ellipse(double x, double y, double radiusX, double radiusY) {
    return PictureNode.of(BezierPath.ellipse(radiusX, radiusY)).moved(x, y);
  }

  /** Returns the closed shape with these corners, given as x, y, x, y and so on. */
  static Picture polygon(double... points) {
    return PictureNode.of(BezierPath.through(points, true));
  }

  /** Returns the line through points given as x, y, x, y and so on. It is stroked, never filled. */
  static Picture line(double... points) {
    return PictureNode.line(BezierPath.through(points, false));
  }

  /**
   * Returns the shape that SVG path data describes, such as {@code M0 0 h10 q0 10 -10 10 z}. Every
   * command is understood, so a path can be pasted from a drawing program.
   *
   * @throws IllegalArgumentException if the data is faulty; the message says where
   */
  static Picture path(String data) {
    return PictureNode.of(PathParser.parse(data));
  }

  /**
   * Returns one line of text with its middle at a point, in letters of a size and in the front
   * end's own font. On a filled shape, give it a fill that shows there.
   */
  static Picture text(String text, double x, double y, double size) {
    return PictureNode.of(new Lettering(Printable.of(text)))
        .scaled(size / Lettering.SIZE)
        .moved(x, y);
  }

  /**
   * Returns an image, stretched over a rectangle. Make it once, and move it to where it is needed.
   * The window shows a damaged file as a crossed square.
   *
   * @param file the bytes of a PNG, JPEG or GIF file
   * @throws IllegalArgumentException for any other kind of file
   */
  static Picture image(byte[] file, double x, double y, double width, double height) {
    return PictureNode.of(Bitmap.of(file, width, height)).moved(x, y);
  }

  /** Returns this picture filled in a colour. */
  Picture withFill(Colour colour);

  /** Returns this picture filled in a shade, given as {@code 0xRRGGBB}. */
  Picture withFill(int rgb);

  /** Returns this picture with a line of some width along the edges of its shapes. */
  Picture withStroke(Colour colour, double width);

  /** Returns this picture with a line in a shade, given as {@code 0xRRGGBB}. */
  Picture withStroke(int rgb, double width);

  /** Returns this picture from invisible, at 0, to solid, at 1. Clicks find an invisible part. */
  Picture withOpacity(double opacity);

  /** Returns this picture with its text in bold. */
  Picture bold();

  /** Returns this picture with each text beginning at its point, rather than centred on it. */
  Picture alignedLeft();

  /** Returns this picture moved right and down. */
  Picture moved(double right, double down);

  /** Returns this picture grown from the point 0,0 by a factor above zero, strokes included. */
  Picture scaled(double factor);

  /** Returns this picture turned clockwise round the point 0,0. */
  Picture turned(double degrees);

  /** Returns this picture with left and right swapped round the point 0,0. */
  Picture mirrored();

  /**
   * Returns this picture as the part that stands for a cell of its panel. A click on it is a click
   * on that cell, the arrow keys find it, and the cell's tile names it for tooltips and screen
   * readers. The cursor follows the edge of its first shape, if that holds the rest.
   */
  Picture withCell(Cell cell);

  /**
   * Returns this picture with an identity, which may be any value. Where the screen before had a
   * part with an equal id, this one glides from there, as far as it is moved, scaled, turned or
   * faded differently. Otherwise it fades in, and it fades out when it goes. Parts that share an id
   * are paired in order. A step to the next cell takes about 0.15 seconds, and the longest journey
   * 1.6.
   */
  Picture withId(Object id);

  /**
   * Returns this picture, which has an id, gliding by way of one more point. That is where its 0,0
   * passes, in the coordinates of the picture round it. All parts finish a leg of their way
   * together, so a passenger keeps up with a boat and then steps off.
   */
  Picture withWaypoint(double x, double y);
}
