package io.github.movewright.view.internal.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;

/** An image file, drawn from 0,0 to a width and a height. */
public record Bitmap(String dataUri, double width, double height) implements Primitive {
  /** Takes in a PNG, JPEG or GIF file, which are the kinds that every front end can show. */
  public static Bitmap of(byte[] file, double width, double height) {
    return new Bitmap(
        "data:image/" + kindOf(file) + ";base64," + Base64.getEncoder().encodeToString(file),
        Numbers.size("a width", width),
        Numbers.size("a height", height));
  }

  @Override
  public Bounds bounds() {
    return new Bounds(0, 0, width, height);
  }

  private static String kindOf(byte[] file) {
    String start = new String(file, 0, Math.min(file.length, 4), ISO_8859_1);
    return switch (start) {
      case "\211PNG" -> "png";
      case "GIF8" -> "gif";
      default -> {
        if (!start.startsWith("\377\330\377")) {
          throw new IllegalArgumentException(
              "an image must be a PNG, JPEG or GIF file; for SVG, give its paths to Picture.path");
        }
        yield "jpeg";
      }
    };
  }
}
